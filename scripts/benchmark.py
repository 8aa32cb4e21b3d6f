"""Time rulings beside endplay's double-dummy solver, by tricks left.

    python scripts/benchmark.py                 seeded claims of its own
    python scripts/benchmark.py FILE...         the claims in PBN or LIN files, or JSON lines with a "case"
    python scripts/benchmark.py --walk FILE...  how often the walk-through alone gets the exact result

Each set of rulings runs once, in a fresh process that never loads endplay, so that its memory is its own.
"""

import argparse
import json
import math
import multiprocessing
import platform
import random
import resource
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from casebook import Case, CaseError, records
from casebook.bridge.cards import PACK, SEATS, SUITS, holding
from casebook.bridge.notation import write_deal
from casebook.bridge.position import Position
from casebook.laws import guidance
from casebook.laws.director import as_he_saw_it
from casebook.play.book.game import Game
from casebook.play.budget import Budget
from casebook.play.search.settle import Settlement

LAYOUTS = 20
# How often a declarer starts to think of claiming with 2, 3, ... 12 tricks left.
EAGERNESS = (1, 4, 8, 12, 14, 14, 12, 8, 5, 3, 2)
HEADINGS = "left claims proved width false upheld >DD median p95 max DD.median median/DD p95/DD total/DD"


class Timed(NamedTuple):
    tricks: int
    seconds: float
    bounds: tuple[int, int] | None = None


class Result(NamedTuple):
    case: Case
    ruled: Timed
    solved: Timed


def solve(position, side):
    """That side's tricks, double dummy. Only the solver's own call is timed."""
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    hands = list(position.hands)
    for seat, card in position.played:
        hands[seat] |= {card}
    deal = Deal(write_deal(hands))
    deal.trump = Denom.find("NT" if position.trump is None else position.trump.name)
    deal.first = Player.find(position.leader.name)
    for card in position.trick:
        deal.play(repr(card))
    start = perf_counter()
    solved = solve_board(deal)
    seconds = perf_counter() - start
    best = max(tricks for _, tricks in solved)
    return Timed(best if position.turn.side is side else position.tricks_left - best, seconds)


def deal_a_board(rng):
    """The stronger side plays in its fit, or else in no-trumps."""
    pack = rng.sample(sorted(PACK), 52)
    hands = tuple(frozenset(pack[seat::4]) for seat in SEATS)
    points = [sum(max(0, card.rank - 10) for card in hand) for hand in hands]
    declarer = max(SEATS, key=lambda seat: (points[seat] + points[seat.partner], points[seat]))
    fits = {suit: len(holding(hands[declarer] | hands[declarer.partner], suit)) for suit in SUITS}
    trump = max(SUITS, key=fits.get)
    enough = 8 if trump in SUITS[:2] else 9
    return Position(hands, trump if fits[trump] >= enough else None, declarer.after()), declarer


def sensible_card(position, declarer):
    """Draw trumps, cash winners, lead from length, and win tricks cheaply."""
    return sensible_follow(position) if position.trick else sensible_lead(position, declarer)


def sensible_follow(position):
    cheapest = sorted(position.legal(), key=lambda card: (card.suit is position.trump, card.rank))
    winner, best = position.winning
    winning = [card for card in cheapest if position.beats(card, best)]
    if winner is position.turn.partner and (best.rank > 10 or len(position.trick) == 3):
        return cheapest[0]
    if winning and len(position.trick) < 3 and winning[-1].suit is position.trick[0].suit:
        return winning[-1] if len(position.trick) == 2 or best.rank > 9 else cheapest[0]
    return (winning or cheapest)[0]


def sensible_lead(position, declarer):
    seat, legal = position.turn, position.legal()
    theirs = position.hands[seat.after()] | position.hands[seat.after(3)]
    ours = position.hands[seat] | position.hands[seat.partner]
    drawing = seat.side is declarer.side and holding(theirs, position.trump)
    suit = max(
        sorted({card.suit for card in legal}),
        key=lambda suit: (bool(drawing) == (suit is position.trump), len(holding(ours, suit))),
    )
    cards = holding(position.hands[seat], suit)
    return cards[0] if holding(theirs | {cards[0]}, suit)[0] == cards[0] else cards[-1]


def other_layout(case, rng):
    """The defenders' cards dealt again, in keeping with their show-outs."""
    position, voids = case.position, case.facts.known_voids
    left, right = case.declarer.after(), case.declarer.after(3)
    unseen = position.hands[left] | position.hands[right]
    marked = {card for card in unseen if card.suit in voids.get(right, ())}
    free = sorted(card for card in unseen - marked if card.suit not in voids.get(left, ()))
    hands = list(position.hands)
    hands[left] = frozenset(marked).union(rng.sample(free, len(hands[left]) - len(marked)))
    hands[right] = unseen - hands[left]
    return position._replace(hands=tuple(hands))


def seeded_claim(rng):
    """Declarer claims once his result is the same on every layout tried; the engine has no say in it."""
    while True:
        position, declarer = deal_a_board(rng)
        board = records.Board(number="", place=1, start=position, declarer=declarer)
        eager_from = rng.choices(range(2, 13), EAGERNESS)[0]
        while position.tricks_left > 1:
            if position.tricks_left <= eager_from and position.turn.side is declarer.side:
                case = board.case(len(board.cards))
                tricks = solve(position, declarer.side).tricks
                others = (solve(other_layout(case, rng), declarer.side).tricks for _ in range(LAYOUTS))
                if 2 * tricks > position.tricks_left and all(other == tricks for other in others):
                    return board.case(len(board.cards), tricks=tricks)
            board.cards += (sensible_card(position, declarer),)
            position = position.play(board.cards[-1])


def claims_in(path):
    content = path.read_bytes()
    if path.suffix.lower() not in (".jsonl", ".json"):
        return [board.case() for board in records.read(content, str(path)) if board.claimed]
    rows = [json.loads(line) for line in content.splitlines() if line.strip()]
    return [Case.from_fields(row["case"], str(path)) for row in rows if "case" in row]


def too_greedy(case):
    if case.claim.tricks == case.position.tricks_left:
        return None
    return case.model_copy(update={"claim": case.claim.model_copy(update={"tricks": case.claim.tricks + 1})})


def drawing_trumps(case):
    return None if case.strain is None else case.with_facts(line=["draw trumps"])


def forgetful(case):
    out = holding(case.as_claim().opposing_cards, case.strain)
    return case.with_facts(forgotten=out[-1:]) if out else None


SETS = {
    "as made": lambda case: case,
    "draw trumps": drawing_trumps,
    "greedy": too_greedy,
    "forgotten": forgetful,
}


def walks_right(fields):
    """None if the exact search cannot tell, even with ten times its budget."""
    case = Case.from_fields(fields)
    claim, standard = as_he_saw_it(case.as_claim(), case.facts), guidance.standard(case.facts)
    exact = Settlement(Game(claim, standard, claim.tricks, budget=Budget(10))).settle()
    walk = Settlement(Game(claim, standard, claim.tricks))
    walk.walk_through()
    return walk.found().proposed == exact.least if exact.least == exact.most else None


def rule_all(claims):
    """The rulings, and this process's peak memory in MB."""
    timed = []
    for fields in claims:
        case = Case.from_fields(fields)
        start = perf_counter()
        ruling = case.rule()
        timed.append((ruling.proposed, perf_counter() - start, ruling.bounds))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return timed, peak / (1e6 if sys.platform == "darwin" else 1e3)


def spread(seconds):
    """Median, 95th percentile (nearest rank) and maximum, in milliseconds."""
    times = sorted(1000 * second for second in seconds)
    return statistics.median(times), times[math.ceil(0.95 * len(times)) - 1], times[-1]


def figures(name, results):
    ruled, solved = spread(r.ruled.seconds for r in results), spread(r.solved.seconds for r in results)
    bounds = [r.ruled.bounds for r in results if r.ruled.bounds]
    return [
        name,
        len(results),
        f"{1 - len(bounds) / len(results):.1%}",
        statistics.median([most - least for least, most in bounds] or [0]),
        *counts(results),
        *(f"{time:.2f}" for time in (*ruled, solved[0])),
        *(f"{time / solved[0]:,.0f}" for time in ruled[:2]),
        f"{sum(r.ruled.seconds for r in results) / sum(r.solved.seconds for r in results):,.0f}",
    ]


def counts(results):
    """False lower bounds, claims that stand, and rulings above double dummy."""
    false = [r for r in results if (r.ruled.bounds or [r.ruled.tricks])[0] > r.solved.tricks]
    stand = [r for r in results if r.ruled.tricks >= r.case.claim.tricks]
    above = [r for r in results if r.ruled.tricks > r.solved.tricks]
    return len(false), len(stand), len(above)


def measure(title, claims):
    """`claims` pairs each case with the solver's result on it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        timed, peak = pool.submit(rule_all, [case.to_fields() for case, _ in claims]).result()
    results = [Result(case, Timed(*ruled), dd) for (case, dd), ruled in zip(claims, timed, strict=True)]
    report(f"{title}: peak memory {peak:.0f} MB", results)
    return results


def report(title, results):
    groups = {str(left): [left] for left in range(2, 14)} | {"2-8": range(2, 9), "all": range(14)}
    rows = [HEADINGS.split()]
    for name, lefts in groups.items():
        if group := [result for result in results if result.case.position.tricks_left in lefts]:
            rows.append(figures(name, group))
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    print(f"\n{title}")
    for row in rows:
        print("  ".join(f"{cell:>{width}}" for cell, width in zip(row, widths, strict=True)), flush=True)


def report_walks(cases):
    forms = [changed for change in SETS.values() for case in cases if (changed := change(case))]
    forms = [case.to_fields() for case in forms if 6 <= case.position.tricks_left <= 8]
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(walks_right, forms))
    print(f"Right {found.count(True)}, wrong {found.count(False)}, exact result unknown {found.count(None)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--claims", type=int, default=200, help="how many seeded claims (default 200)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most-left", type=int, default=13, help="leave out claims with more tricks left")
    parser.add_argument("--only", choices=SETS, help="run one set")
    parser.add_argument("--walk", action="store_true", help="try the walk-through on six to eight tricks")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    try:
        cases = [case for path in options.files for case in claims_in(path)]
    except (CaseError, OSError, json.JSONDecodeError) as error:
        parser.error(str(error))
    if not options.files:
        cases = [seeded_claim(rng) for _ in range(options.claims)]
    # The last trick plays itself, and the solver does not take it.
    cases = [case for case in cases if 2 <= case.position.tricks_left <= options.most_left]
    if not cases:
        parser.error("there is no claim to rule on")
    if options.walk:
        report_walks(cases)
    else:
        report_timings(cases, options.only)


def report_timings(cases, only):
    solve(cases[-1].position, cases[-1].claim.by.side)  # The first call sets the solver up.
    solved = [(case, solve(case.position, case.claim.by.side)) for case in cases]
    print(f"Python {platform.python_version()}, {platform.machine()}. Times in ms. DD is endplay's solve;")
    print("ratios are to its median or its total in the same row.")
    print(">DD counts rulings above the double-dummy result.")
    print("width is the median of the unproved bounds; false counts lower bounds above double dummy.")
    results = []
    for name, change in SETS.items():
        claims = [(changed, dd) for case, dd in solved if (changed := change(case))]
        results += measure(name, claims) if claims and only in (None, name) else []
    report("All together", results)


if __name__ == "__main__":
    main()

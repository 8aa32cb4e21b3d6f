"""Why a claim falls short. Each cause is found in the line, and kept only if to remove it gains a trick."""

from collections.abc import Iterable, Iterator

from casebook.bridge.cards import Card, Hand, Seat, Suit, count_above, holding
from casebook.play.book.habits import statement
from casebook.play.claim import Verb
from casebook.play.inquiry.lines import Play
from casebook.play.inquiry.point import changes
from casebook.play.inquiry.point.evidence import Cause, Evidence, Why
from casebook.play.inquiry.point.story import LineTrick, Story


def forgotten_trump(found: Evidence) -> Iterator[Cause]:
    story = found.story
    trumps = holding(found.overlooked, story.trump)
    if not trumps or not found.any_gains(changes.knowing(story.claim, frozenset(trumps))):
        return
    for trick in story.tricks:
        if trick.card in trumps:
            beaten = trick.beaten(story.trump)
            if trick.is_ruffed and beaten and beaten.suit is story.trump:
                yield Cause(Why.FORGOTTEN_OVERRUFFS, trick)
            elif trick.is_ruffed and story.is_our_lead(trick):
                yield Cause(Why.FORGOTTEN_RUFFS, trick)
            elif trick.is_ruffed:
                yield Cause(Why.FORGOTTEN_LED_TO, trick)
            else:
                yield Cause(Why.FORGOTTEN_WINS, trick)
            return
    for slip in story.slips[:1]:
        hands = story.tricks[slip.trick - 1].before.hands
        if unseen := tuple(card for card in trumps if card in hands[story.holder(card)]):
            yield Cause(Why.FORGOTTEN_MISLEADS, story.lost_after(slip), slip, unseen)


def partner(found: Evidence) -> Iterator[Cause]:
    story = found.story
    slips = [slip for slip in story.slips if slip.seat is story.claim.by.partner]
    if found.needs_partner and slips:
        yield Cause(_partners(story, slips[0]), story.lost_after(slips[0]), slips[0])


def _partners(story: Story, slip: Play) -> Why:
    return (
        Why.PARTNERS_LEAD
        if story.is_lead(slip) and slip.card.suit not in _suits(slip.better)
        else Why.PARTNER
    )


def miscount(found: Evidence) -> Iterator[Cause]:
    """He counted more tricks in a side suit than he has rounds of it."""
    story, claim = found.story, found.story.claim
    for step in claim.statement:
        if step.verb is not Verb.WINNERS or step.suit in (None, story.trump) or not step.number:
            continue
        longer = max(
            (holding(claim.dealt[seat], step.suit) for seat in (claim.by, claim.by.partner)), key=len
        )
        if 0 < len(longer) < step.number:
            yield Cause(Why.MISCOUNT, story.lost[0], cards=tuple(longer))


def forgotten_card(found: Evidence) -> Iterator[Cause]:
    return _overlooking(found, found.story.claim.beliefs.forgotten)


def presumed_card(found: Evidence) -> Iterator[Cause]:
    return _overlooking(found, found.overlooked)


def _overlooking(found: Evidence, overlooked: Hand) -> Iterator[Cause]:
    story = found.story
    cards = tuple(sorted((card for card in overlooked if card.suit is not story.trump), reverse=True))
    if cards and story.slips and found.any_gains(changes.knowing(story.claim, frozenset(cards))):
        slip = story.slips[0]
        lost = story.lost_after(slip)
        if story.is_discard(slip):
            yield Cause(Why.MISTAKEN_DISCARD, lost, slip, cards)
        elif thrown := [play for play in story.winners_thrown if slip.trick <= play.trick < lost.number]:
            yield Cause(Why.WINNER_THROWN, lost, thrown[-1], cards)
        elif too_soon := _loser_led_too_soon(story, cards):
            yield Cause(Why.NOT_A_WINNER, story.lost_after(too_soon), too_soon)
        else:
            yield Cause(Why.MISTAKEN_ORDER, lost, slip, cards)
        return
    for trick in story.lost:
        if trick.card in overlooked and not found.tricks_are_there:
            yield Cause(Why.OVERLOOKED, trick)
            return


def _loser_led_too_soon(story: Story, overlooked: tuple[Card, ...]) -> Play | None:
    """He leads what he takes for a winner, while he has real ones in another suit."""
    for slip in story.slips:
        trick = story.tricks[slip.trick - 1]
        if story.is_lead(slip) and trick.card in overlooked and slip.card.suit not in _suits(slip.better):
            return slip
    return None


def draws_his_ruff(found: Evidence) -> Iterator[Cause]:
    """He leads trumps until the hand that is void of his loser's suit has none."""
    story = found.story
    for slip in story.slips[:1]:
        lost, short = story.lost_after(slip), slip.seat.partner
        if not _exhausts_the_short_hand(story, slip):
            continue
        then = story.tricks[slip.trick - 1].before.hands[short]
        if story.is_our_lead(lost) and lost.plays[2][0] is short and not holding(then, lost.led.suit):
            yield Cause(Why.DRAWS_HIS_RUFF, lost, slip)
        ruffed = {trick.led.suit for trick in story.won if trick.is_ruffed and trick.winner is short}
        for card in slip.better:
            is_a_loser = count_above(card, holding(story.theirs, card.suit)) > 0
            if is_a_loser and card.suit not in ruffed and not holding(then, card.suit):
                yield Cause(Why.DRAWS_HIS_RUFF, lost, slip, (card,))


def _exhausts_the_short_hand(story: Story, slip: Play) -> bool:
    """Is it a trump lead, after which the other hand has none left for the trick that is lost?"""
    if story.claim.by_defender or not story.is_lead(slip) or slip.card.suit is not story.trump:
        return False
    lost, short = story.lost_after(slip), slip.seat.partner
    then, at_the_end = story.tricks[slip.trick - 1].before.hands[short], lost.before.hands[short]
    return not lost.is_ruffed and bool(holding(then, story.trump)) and not holding(at_the_end, story.trump)


def stated_order(found: Evidence) -> Iterator[Cause]:
    """He would have done better to say nothing."""
    story = found.story
    for slip in story.slips[:1]:
        is_bound = (
            slip.why is statement and story.is_lead(slip) and slip.card.suit not in _suits(found.guesses)
        )
        if is_bound and found.gains(changes.silent(story.claim)):
            yield Cause(Why.STATED_ORDER, story.lost_after(slip), slip)


def _suits(cards: Iterable[Card]) -> set[Suit]:
    return {card.suit for card in cards}


def overruff(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        beaten = trick.beaten(story.trump)
        if trick.card.suit is not story.trump or trick.card in found.overlooked:
            continue
        if trick.card == holding(story.ours | story.theirs, story.trump)[0]:
            # The master trump wins whatever he does.
            continue
        if trick.is_ruffed and beaten and beaten.suit is story.trump:
            spent = [c for c in _higher_ruffs_before(story, trick) if story.holder(c) is story.holder(beaten)]
            cause = Cause(Why.OVERRUFF, trick, cards=tuple(spent))
        elif not trick.is_ruffed and (forced := _promoting_ruffs(story, trick)):
            cause = Cause(Why.PROMOTION, trick, cards=(forced[-1],))
        else:
            continue
        if found.gains(changes.lowered(story.claim, trick.card)):
            yield cause


def _promoting_ruffs(story: Story, trick: LineTrick) -> list[Card]:
    """His earlier ruffs with a higher trump, if his trumps would otherwise have drawn theirs."""
    guards = holding(story.claim.dealt[trick.winner], story.trump)[::-1].index(trick.card)
    if count_above(trick.card, holding(story.ours, story.trump)) <= guards:
        return []
    return _higher_ruffs_before(story, trick)


def _higher_ruffs_before(story: Story, trick: LineTrick) -> list[Card]:
    earlier = [each for each in story.won if each.number < trick.number and each.is_ruffed]
    return [each.card for each in earlier if each.card > trick.card]


def technique(found: Evidence) -> Iterator[Cause]:
    story = found.story
    if not found.skill_makes_it or not story.slips:
        return
    slip = story.slips[0]
    if found.needs_technique:
        yield Cause(Why.SQUEEZE, story.lost_after(slip), slip)
    elif not story.is_discard(slip):
        yield Cause(Why.CAREFUL_PLAY, story.lost_after(slip), slip)


def guess(found: Evidence) -> Iterator[Cause]:
    for trick in found.story.lost:
        if trick.card in found.guesses and (cause := _misguessed(found.story, trick)):
            yield cause


def _misguessed(story: Story, trick: LineTrick) -> Cause | None:
    suit = trick.card.suit
    slips = [slip for slip in story.slips if slip.trick <= trick.number]
    slip = next((each for each in slips if suit in story.suits_at_stake(each)), None)
    if slip is None:
        return Cause(Why.LOSING_TRY, trick) if _was_a_losing_try(story, trick) else None
    if slip.card.suit is not suit:
        return Cause(Why.FINESSE_NEEDED, trick, cards=(trick.card,))
    if slip.why is statement and suit is not story.trump:
        return Cause(Why.STATED_GUESS, trick, slip)
    if _was_a_finesse(story, trick) and slip.trick == trick.number:
        return Cause(Why.WRONG_FINESSE, trick)
    return Cause(Why.NO_FINESSE, trick, slip)


def _was_a_losing_try(story: Story, trick: LineTrick) -> bool:
    slipped = any(slip.trick == trick.number for slip in story.slips)
    return slipped and not trick.is_ruffed and trick.beaten(None) is not None


def _was_a_finesse(story: Story, trick: LineTrick) -> bool:
    """His side led the suit, and kept back a card that would have beaten theirs."""
    leader = trick.plays[0][0]
    held = holding(trick.before.hands[leader] | trick.before.hands[leader.partner], trick.card.suit)
    return story.is_our_lead(trick) and trick.winner is leader.after(3) and any(c > trick.card for c in held)


def finesse_needed(found: Evidence) -> Iterator[Cause]:
    story = found.story
    right = {suit for slip in story.slips for suit in story.suits_at_stake(slip)}
    for card in found.guesses:
        if card.suit in right:
            yield Cause(Why.FINESSE_NEEDED, story.lost_after(story.slips[0]), cards=(card,))


def offside(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        if trick.card not in found.finessable or trick.is_ruffed or trick.card in found.guesses:
            continue
        if _was_a_finesse(story, trick) and found.any_gains(changes.lying_right(story.claim, trick.card)):
            yield Cause(Why.OFFSIDE, trick)


def blockage(found: Evidence) -> Iterator[Cause]:
    story, claim = found.story, found.story.claim
    for seat in () if claim.by_defender else (claim.dummy, claim.by):
        last = max((trick.number for trick in story.won if trick.winner is seat), default=0)
        lost = next((trick for trick in story.lost if trick.number > last), None)
        if lost is None or not (stranded := _stranded(story, seat, lost)):
            continue
        if found.any_gains(changes.with_an_entry(claim, stranded[0])):
            yield from _out_of_reach(found, seat, stranded, lost)


def _out_of_reach(
    found: Evidence, seat: Seat, stranded: tuple[Card, ...], lost: LineTrick
) -> Iterator[Cause]:
    """Through his own play, or as the cards lay."""
    story = found.story
    slips = [slip for slip in story.slips if slip.trick <= lost.number and not story.is_discard(slip)]
    if slips and (stranded[0].suit in _suits(slips[0].better) or found.plain_play_gains()):
        why = Why.STRANDS if set(slips[0].better) & set(stranded) else Why.BLOCKS
        yield Cause(why, lost, slips[0], stranded)
    elif not story.slips:
        blocks = holding(story.claim.dealt[seat.partner], stranded[0].suit)
        yield Cause(Why.BLOCKED if blocks else Why.NO_ENTRY, lost, cards=stranded)


def _stranded(story: Story, seat: Seat, lost: LineTrick) -> tuple[Card, ...]:
    """That hand's winners in one side suit, when the other hand has none of it left to lead."""
    last_won = max((trick.number for trick in story.won if trick.number < lost.number), default=0)
    for trick in story.tricks[: last_won + 1]:
        hands = trick.before.hands
        reached = any(each.winner is seat and each.number >= trick.number for each in story.won)
        if trick.before.leader is not seat.partner or reached:
            continue
        for suit in story.claim.suits:
            out = holding(hands[seat.after(1)] | hands[seat.after(3)], suit)
            winners = [card for card in holding(hands[seat], suit) if not out or card > out[0]]
            if winners and suit is not story.trump and not holding(hands[seat.partner], suit):
                return tuple(winners)
    return ()


def bad_break(found: Evidence) -> Iterator[Cause]:
    story, claim = found.story, found.story.claim
    if story.slips and all(trick.is_ruffed for trick in story.lost):
        # A ruff that he could have avoided is not the fault of the break.
        return
    for suit, long in _uneven_suits(story):
        if _is_a_finesse_missed(found, suit) or not found.any_gains(changes.breaking(claim, suit, long)):
            continue
        if cause := _lost_in_the_suit(story, suit, long) or _lost_for_want_of_it(story, suit, long):
            yield cause
            return


def _is_a_finesse_missed(found: Evidence, suit: Suit) -> bool:
    """He did not count on that suit's breaking, and had a winning finesse in it."""
    story = found.story
    misplayed = any(suit in story.suits_at_stake(slip) for slip in story.slips)
    onside = any(card.suit is suit and story.lies_for_a_finesse(card) for card in found.guesses)
    return misplayed and onside and suit not in story.claim.beliefs.breaks


def _uneven_suits(story: Story) -> Iterator[tuple[Suit, Seat]]:
    """Those that declarer counted on, the likeliest culprits first, each with the opponent who is long."""
    claim = story.claim
    if claim.by_defender:
        return
    suspects = [trick.led.suit for trick in story.lost] + ([] if story.trump is None else [story.trump])
    for suit in dict.fromkeys([*suspects, *claim.suits]):
        long = max(map(claim.by.after, (1, 3)), key=lambda seat: len(holding(claim.dealt[seat], suit)))
        held, others = (holding(claim.dealt[seat], suit) for seat in (long, long.partner))
        if len(held) - len(others) >= 2 and _was_counted_on(story, suit, held, others):
            yield suit, long


def _is_guarded(story: Story, held: tuple[Card, ...]) -> bool:
    """Has he too few top cards to draw that holding?"""
    return count_above(held[0], holding(story.ours, held[0].suit)) < len(held)


def _lost_in_the_suit(story: Story, suit: Suit, long: Seat) -> Cause | None:
    """To the long hand's guard, or to the short hand's ruff."""
    held = tuple(holding(story.claim.dealt[long], suit))
    for trick in story.lost:
        if trick.card in held and _is_guarded(story, held):
            return Cause(Why.BREAK, trick, cards=held)
        short_hand_ruffs = trick.led.suit is suit and trick.is_ruffed and trick.winner is long.partner
        if short_hand_ruffs and story.is_our_lead(trick):
            return Cause(Why.BREAK_RUFF, trick, cards=held)
    return None


def _lost_for_want_of_it(story: Story, suit: Suit, long: Seat) -> Cause | None:
    """No break accounts for the winners that they cash before he is in."""
    held = tuple(holding(story.claim.dealt[long], suit))
    costs = [trick for trick in story.lost if story.won and trick.number > story.won[0].number]
    if not costs:
        return None
    if suit is story.trump:
        return Cause(Why.BREAK_COSTS, costs[0], cards=held)
    return Cause(Why.BREAK_STOPS, costs[0], cards=held) if _is_guarded(story, held) else None


def plain_break(found: Evidence) -> Iterator[Cause]:
    """Where he has made no slip, a bad break says more than an entry that he lacks."""
    if not found.story.slips:
        yield from bad_break(found)


def _was_counted_on(story: Story, suit: Suit, held: list[Card], others: list[Card]) -> bool:
    """Is it his suit: one with a top card, and rounds enough to feel the break?"""
    claim, ours = story.claim, holding(story.ours, suit)
    rounds = max(len(holding(claim.dealt[seat], suit)) for seat in (claim.by, claim.by.partner))
    if not ours or ours[0] < held[0]:
        return False
    if len(held) + len(others) < 3 and suit is not story.trump and suit not in claim.beliefs.breaks:
        # Nobody speaks of the last two cards as a break.
        return False
    ruffed = any(trick.led.suit is suit and trick.is_ruffed for trick in story.lost)
    return (
        ruffed or rounds > (len(held) + len(others) + 1) // 2 or (suit is story.trump and rounds >= len(held))
    )


def own_slip(found: Evidence) -> Iterator[Cause]:
    for slip in found.story.slips[:1]:
        yield Cause(_kind_of_slip(found, slip), found.story.lost_after(slip), slip)


def _kind_of_slip(found: Evidence, slip: Play) -> Why:
    story, claim, lost = found.story, found.story.claim, found.story.lost_after(slip)
    if slip.seat is claim.by.partner and claim.by_defender:
        return _partners(story, slip)
    if _is_a_wrong_discard(found, slip):
        return Why.DISCARD
    if not story.is_lead(slip) and not story.is_discard(slip):
        return Why.WRONG_CARD
    if not claim.by_defender and not lost.is_ruffed and not found.plain_play_gains():
        return Why.BEYOND_PLAIN_PLAY
    if story.is_discard(slip):
        return Why.WRONG_CARD
    if lost.number == slip.trick and lost.is_ruffed:
        return Why.INTO_A_RUFF
    return Why.STATED_ORDER if slip.why is statement else Why.ORDER


def _is_a_wrong_discard(found: Evidence, slip: Play) -> bool:
    story = found.story
    if not story.is_discard(slip) or story.trump in _suits(slip.better):
        return False
    return story.is_their_trick(slip) or story.claim.by_defender or found.plain_play_gains()


def ruff(found: Evidence) -> Iterator[Cause]:
    story = found.story
    for trick in story.lost:
        best = holding(frozenset().union(*trick.before.hands), trick.led.suit)[0]
        if not trick.is_ruffed or not found.any_gains(changes.following(story.claim, trick.card, best.suit)):
            continue
        if not story.is_our_lead(trick):
            yield Cause(Why.THEIR_RUFF, trick)
        elif trick.beaten(story.trump) == best:
            yield Cause(Why.RUFF, trick)


_IN_ORDER = (
    forgotten_trump,
    partner,
    miscount,
    forgotten_card,
    overruff,
    draws_his_ruff,
    stated_order,
    plain_break,
    blockage,
    technique,
    guess,
    offside,
    bad_break,
    presumed_card,
    finesse_needed,
    own_slip,
    ruff,
)
_ON_THEIR_OWN = (forgotten_trump, forgotten_card, overruff, guess, offside, bad_break)
"""Those that can be a second thing to go wrong, and not another way to tell the first."""


def _shares_a_slip(cause: Cause, other: Cause) -> bool:
    return cause.slip is not None and cause.slip == other.slip


def causes(found: Evidence) -> list[Cause]:
    """The first that a director would name, and another if it costs a trick of its own."""
    lost = found.story.lost
    first = next((cause for find in _IN_ORDER for cause in find(found)), Cause(Why.TOO_FEW, lost[0]))
    if len(lost) > 1 and first.why is not Why.TOO_FEW:
        for cause in (cause for find in _ON_THEIR_OWN for cause in find(found)):
            same_suit = cause.lost.card.suit is first.lost.card.suit
            if (
                cause.lost != first.lost
                and not same_suit
                and cause.why not in (Why.BREAK_COSTS, Why.BREAK_STOPS)
                and not _shares_a_slip(cause, first)
            ):
                return [first, cause]
    return [first]

"""Records of play, as programs and people save them."""

import json
import random
import re
import subprocess
import sys
from urllib.parse import quote

import pytest
from typer.testing import CliRunner

import casebook
from casebook import CaseError
from casebook.bridge.cards import PACK, SEATS, SUITS, Seat
from casebook.bridge.notation import write_deal
from casebook.bridge.position import Position
from casebook.cases.files import dumps, loads
from casebook.cli import app
from casebook.language import LANGUAGES
from casebook.records import read, reader

# South, in 4♠, ruffs the third heart, draws two rounds of trumps and claims during a club trick.
DEAL = "N:T98.765.AK2.A432 2.T98.QJT9.JT987 AKQJ7.32.543.K65 6543.AKQJ4.876.Q"
PBN = f"""\
[Event "Pairs"]
[Board "7"]
[Dealer "S"]
[Vulnerable "All"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "4S"]
[Result "9"]
[Auction "S"]
1S 2H 2S Pass
4S AP
[Play "W"]
HA H5 H8 H2
HK H6 H9 H3
HQ H7 HT S7
S3 S8 S2 SA
S4 S9 C7 SK
CQ - - C5
*
"""
CARDS = "HA H5 H8 H2 HK H6 H9 H3 HQ H7 HT S7 SA S3 S8 S2 SK S4 S9 C7 C5 CQ"
HANDS = "SAKQJ7H32D543CK65,S6543HAKQJ4D876CQ,ST98H765DAK2CA432,S2HT98DQJT9CJT987"
LIN = f"pn|a,b,c,d|st||md|1{HANDS}|ah|Board 7|sv|b|mb|1S|mb|2H|mb|2S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
LIN += "".join(f"pc|{card}|" for card in CARDS.split()) + "mc|9|"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
LINK = f"{VIEWER}lin={quote(LIN)}"
PARAMETERS = VIEWER + "&".join(f"{seat}={hand}" for seat, hand in zip("swn", HANDS.split(","), strict=False))
PARAMETERS += f"&sn=Some One&d=s&v=b&b=7&a=1s2h(5 & more)2sp4sppp&p={CARDS.replace(' ', '')}&c=9"
CASE = {
    "format": 1,
    "deal": "N:T..AK2.A432 ..QJT9.JT98 QJ..543.K65 65.J4.876.Q",
    "strain": "S",
    "declarer": "S",
    "leader": "S",
    "trick": ["C5", "CQ"],
    "contract": "4S",
    "vulnerable": True,
    "tricks_won": 3,
    "claim": {"by": "S", "tricks": 6},
    "facts": {"known_voids": {"E": ["S"]}},
}


def fields(board, *moment, **claim):
    found = board.case(*moment, **claim).to_fields()
    return {name: found[name] for name in found.keys() - {"title", "earlier_play", "auction", "dealer"}}


def without(text, *tags):
    return re.sub(rf"\[({'|'.join(tags)}) [^\[]*", "", text)


def vugraph(result, board):
    return f"vg|Cup,1,I,6,7,A,0,B,0|rs|,,{result},|qx|o7|{board}"


def wrapped(text):
    return "\r\n".join(text[start : start + 37] for start in range(0, len(text), 37))


SAME = {
    "pbn": PBN,
    "windows": PBN.replace("\n", "\r\n").encode("utf-8-sig") + b"\x1a",
    "utf-16": PBN.encode("utf-16"),
    "utf-16 with no mark": PBN.encode("utf-16-be"),
    "greek code page": PBN.replace("Pairs", "Ζεύγη").encode("cp1253"),
    "lower case": PBN.lower(),
    "curly quotes": PBN.replace(' "', " “").replace('"]', "”]"),
    "double spaced": PBN.replace("\n", "\n\n"),
    "one line": PBN.replace("\n", " "),
    "comments": '% PBN\n{ a { b }{\n\n[Deal "x"] }\n' + PBN.replace("H2\n", "{SA; *} H2 ; {DA\n% SK\n"),
    "escapes": PBN.replace('"Pairs"', r'"The \"{Cup; [1]\" \\"'),
    "notes": PBN.replace("HK", "HK! =1= $14").replace("2S ", "2S?! =2= ") + '[Note "1:top"]\n',
    "tens": PBN.replace("HT", "H10").replace("N:T98", "N:1098"),
    "result by side": PBN.replace('"9"', '"EW 4"'),
    "result against the contract": PBN.replace('"9"', '"-1"'),
    "auction only": without(PBN, "Contract", "Declarer"),
    "auction from another seat": without(PBN, "Contract", "Declarer").replace('n "S"]\n', 'n "N"]\n- - '),
    "irregular auction": without(PBN, "Contract", "Declarer").replace("2H 2S Pass", "^I 1H 2S ^S"),
    "declarer from the lead": without(PBN, "Auction", "Declarer"),
    "vulnerability from the number": without(PBN, "Vulnerable"),
    "three hands": PBN.replace("2.T98.QJT9.JT987", "-"),
    "wrong columns": PBN.replace("S3 S8 S2 SA", "SA S3 S8 S2").replace("CQ - - C5", "C5 CQ"),
    "play from another seat": PBN.replace('[Play "W"]\n', '[Play "S"]\n- '),
    "rows of hyphens": PBN.replace("*", "- - - -\n" * 7),
    "no closing star": PBN.replace("*", ""),
    "text after the play": PBN.replace("*", "Dealt by hand - 24 boards\nWest then led the DA"),
    "suit signs in the auction": without(PBN, "Contract").replace("1S 2H 2S Pass", "1♠ 2♥ 2♠ pas"),
    "latin-1": PBN.replace("Pairs", "Paires d'été").encode("latin-1"),
    "lin": LIN,
    "lin in odd case": LIN.swapcase(),
    "lin in broken lines": wrapped(LIN),
    "lin with no fourth hand": LIN.replace("S2HT98DQJT9CJT987", ""),
    "lin with no dealer": LIN.replace("md|1", "md|"),
    "alerts and chat": LIN.replace("2H|", f"2H!|an|5+ !H|nt|x: a | b {VIEWER}|pg||\n"),
    "calls in one tag": LIN.replace("2H|mb|2S|mb|p", "2H2Sp"),
    "undo": LIN.replace("pc|SA|", "pc|DA|pc|D6|up|2|pc|SA|").replace("mb|4S|", "mb|3N|ub|1|mb|4S|"),
    "rejected claim": LIN.replace("pc|SA|", "mc|11|pc|SA|"),
    "lowest of a suit": LIN.replace("pc|S3|", "pc|s|"),
    "vugraph with no auction": "vg|Cup,1,I,7,7,A,0,B,0|\nrs|,4SS-1|\nqx|c7|" + re.sub(r"mb\|\w+\|", "", LIN),
    "vugraph with no claim": vugraph("4SS-1", LIN.removesuffix("mc|9|")),
    "vugraph with half an auction": vugraph("4SS-1", LIN.replace("mb|4S|mb|p|mb|p|mb|p|", "")),
    "link": LINK,
    "link not encoded": f"{VIEWER}bbo=y&lin={LIN}",
    "link encoded twice": VIEWER + quote(f"lin={quote(LIN)}"),
    "link in a mail": f"Please look at\n<{wrapped(LINK)}>\n\nThanks",
    "link with more after it": LINK.removesuffix("%7C") + "&tbt=y#top",
    "link in a page": f'<a href="{LINK.removesuffix("%7C")}">board</a>',
    "lin with a contract": "dt|P4SS|" + re.sub(r"mb\|\w+\|", "", LIN),
    "parameters": PARAMETERS,
    "parameters given twice": PARAMETERS + "&c=8",
    "parameters in a page": f'<iframe src="{PARAMETERS.replace("&", "&amp;")}"/>',
    "parameters with spaces": PARAMETERS.replace("2sp4s", "2s%20p+4s").replace("p=HA", "p=HA{a & b=c}"),
    "a heading given twice": PBN.replace("[Auction", '[Board "7"]\n[Event "Teams"]\n[Auction'),
    "a deal given twice": PBN.replace("[Declarer", f'[Deal "{DEAL}"]\n[Declarer'),
    "no quotation marks": PBN.replace('"', ""),
    "single quotation marks": PBN.replace('"', "'"),
    "lin quoted above the tags": f"% {LINK}\n{{{LIN}}}\n{PBN}",
    "play named for declarer": PBN.replace('[Play "W"]', '[Play "S"]'),
    "part of the fourth hand": PBN.replace("2.T98.QJT9.JT987", "2.T9"),
    "x's in the fourth hand": PBN.replace("2.T98.QJT9.JT987", "x.Txx.QJTx.JTxxx"),
    "lin with part of the fourth hand": LIN.replace("S2HT98DQJT9CJT987", "S2HDQC"),
    "a tag in the chat": LIN.replace("pc|SA|", 'nt|try\n[Board "3"]|pc|SA|'),
    "a tag in the first chat": f'nt|from [Event "Cup"]|{LIN}',
    "a tag in a link": PARAMETERS.replace("5 & more", 'see [Board "3"]'),
    "brackets in brackets": PARAMETERS.replace("5 & more", "5 (or 6) & (rarely (very) 7) [weak]"),
    "a bracket left open": PARAMETERS.replace("5 & more", "weak :-( sorry"),
    "a bracket closed twice": PARAMETERS.replace("5 & more", "a) weak b) long"),
    "a link in brackets": f"({re.sub('(&a=.*ppp)(.*)', lambda m: m[2] + m[1], PARAMETERS)}) and so on",
    "brackets in lin": LIN.replace("mb|2H|", "mb|2H(5 (or 6))|"),
    "parameters with a contract": re.sub("a=.*ppp", "a=-4ss", PARAMETERS),
}


@pytest.mark.parametrize("record", SAME.values(), ids=SAME)
def test_every_way_of_saving_a_board_gives_the_same_case(record):
    [board] = read(record)
    assert board.problem is None
    assert " ".join(map(repr, board.cards)) == CARDS
    assert fields(board) == CASE


DAMAGED = [
    (PBN.replace("N:T98", "?N:T98"), "is not a seat, a colon"),
    (PBN.replace("N:T98", "N:A98"), "♠A"),
    (PBN.replace("N:T98.765.AK2.A432 2.T98.QJT9.JT987", "N:- -"), "North and East"),
    (PBN.replace('"9"', '"12"'), "total of 12 is impossible"),
    (PBN.replace('"9"', '"2"'), "total of 2 is impossible"),
    (PBN.replace('"9"', '"many"'), "not a number"),
    (PBN.replace('"4S"', '"8S"'), "8S"),
    (PBN.replace('[Declarer "S"]', '[Declarer "N"]'), "the auction and the lead show South"),
    (PBN.replace('"4S"', '"3NT"'), "contract as 3NT, but its auction ends in 4♠"),
    (PBN.replace("4S AP", "4S X AP"), "its auction ends in 4♠×"),
    (PBN.replace('"4S"', '"Pass"'), "contract as a pass-out"),
    (PBN.replace('"9"', '"NS 9 EW 3"'), "does not add up to 13"),
    (PBN.replace("HA H5", "- H5"), "Trick 1: West's card is missing or unknown"),
    (without(PBN, "Declarer", "Auction").replace("HA H5", "- -"), "Trick 1: West's card"),
    (PBN.replace("HK H6", "Second trick\nHK H6").replace("*", ""), "Trick 2"),
    (PBN.replace("CQ - - C5\n*", "CX - - -"), "is not a card"),
    (PBN.replace("HK H6", "HA H6"), "Trick 2: ♥A was played earlier"),
    (PBN.replace("HK H6", "HK -"), "Trick 2: North's card is missing"),
    (PBN.replace("HK H6 H9 H3", "HK H6 H9 -"), "Trick 2: South's card is missing"),
    (PBN.replace("HK H6", "HK HJ"), "West plays two cards"),
    (PBN.replace("HK H6", "HK ^R D2"), "Trick 2: North"),
    (PBN.replace("HK H6", "HK ^L H6"), "lead out of turn"),
    (PBN.replace("HK H6", "HK { H6"), "Trick 2"),
    (LIN.replace("pc|H6|", "pc|HT|"), "Trick 2: North"),
    (LIN.replace("mb|2H|", "mb|2Z|"), "not a call"),
    (LIN.replace("mc|9|", "mc|14|"), "total of 14 is impossible"),
    (PBN.replace('"N:', '"S:'), "West holds no card of that seat's column, and East holds its ♥A"),
    (PBN.replace(DEAL, " ".join(DEAL.split()[n] for n in (0, 3, 2, 1))), "disagree about the seats"),
    (PBN.replace('r "S"]\n[C', 'r "W"]\n[C').replace('y "W"', 'y "N"'), "auction and the lead show South"),
    (PBN.replace("2.T98.QJT9.JT987", "A..."), "♠A"),
    (PBN.replace("2.T98.QJT9.JT987", "xx..."), "East is given more spades"),
    (VIEWER + "myhand=M-123-456", "does not hold the cards"),
]


@pytest.mark.parametrize(("record", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_game_is_reported_and_the_rest_are_kept(record, cause):
    sound = PBN if record.startswith("[") else LINK if record.startswith("http") else LIN
    before, damaged, after = read(f"{sound}\n{record}\n{sound}")
    assert fields(before) == fields(after) == CASE
    assert not damaged.claimed
    with pytest.raises(CaseError, match=cause):
        damaged.case()


def test_a_moment_before_the_damage_can_be_chosen():
    [board] = read(PBN.replace('"9"', '"12"'))
    assert fields(board, 22, tricks=6) == CASE


def test_a_defenders_claim_has_the_other_tricks_and_what_he_has_seen():
    [board] = read(LIN)
    found = fields(board, by=Seat.W)
    assert fields(board, by="w") == found
    assert found["claim"] == {"by": "W", "tricks": 2}
    assert found["facts"] == {"known_voids": {"E": ["S"], "S": ["H"]}}
    with pytest.raises(CaseError, match="dummy"):
        board.case(by=Seat.N)


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (without(PBN, "Play"), "No play"),
        (PBN.replace("*", "+"), "no claim recorded"),
        (PBN.replace('"9"', '"^9"'), "changed by a ruling.*--at-trick 6"),
        (PBN.replace('"9"', '"3"').replace("*", ""), "unfinished"),
        (PBN + '[Termination "Adjudication"]', "marked “adjudication”"),
        (LIN.removesuffix("mc|9|"), "no claim recorded"),
    ],
)
def test_a_board_with_no_claim_is_a_case_only_at_a_chosen_moment(record, why):
    [board] = read(record)
    assert board.problem is None
    with pytest.raises(CaseError, match=why):
        board.case()
    assert fields(board, 0)["deal"] == DEAL
    with pytest.raises(CaseError, match="no such moment"):
        board.case(23)


@pytest.mark.parametrize("result", ["3", "NS 3", "EW 2", "EW 2 NS 3"])
@pytest.mark.parametrize("end", ["", "+"])
def test_the_tricks_so_far_are_not_a_concession(result, end):
    [board] = read(PBN.replace('"9"', f'"{result}"').replace("*", end))
    assert (board.problem, board.claimed, board.total) == (None, False, None)


def test_with_a_closing_star_they_are():
    assert read(PBN.replace('"9"', '"3"'))[0].case().claim.tricks == 0


@pytest.mark.parametrize("word", ["Pass", "PAS", "passe", "All pass", "Πάσο"])
def test_a_board_passed_out(word):
    [board] = read(f'[Deal "{DEAL}"][Contract "{word}"][Auction "E"] AP')
    assert (board.passed_out, board.problem, board.calls) == (True, None, ("Pass",) * 4)


@pytest.mark.parametrize("name", ["pbn", "lin", "lin with no dealer", "undo", "parameters"])
def test_the_auction_is_kept(name):
    [board] = read(SAME[name])
    assert (board.dealer, " ".join(board.calls)) == (Seat.S, "1S 2H 2S Pass 4S Pass Pass Pass")


def test_an_auction_that_breaks_off_is_no_conflict_and_is_not_kept():
    [board] = read(PBN.replace("4S AP", "*"))
    assert (fields(board), board.calls) == (CASE, ())


@pytest.mark.parametrize(
    ("record", "leader", "strain"),
    [
        (f"{VIEWER}s=sad2&w=skd3&n=sqd4&e=sjd5&a=-wd&p=sk&c=1", "W", "D"),
        (f"{VIEWER}s=sad2&w=skd3&n=sqd4&e=sjd5&a=-n&p=sq&c=1", "N", "NT"),
        ("dt|PEC|md|3SAD2,SKD3,SQD4,SJD5|pc|SJ|mc|1|", "E", "C"),
        ("md|3SAD2,SKD3,SQD4,SJD5|dt|psn|mc|1|", "S", "NT"),
    ],
)
def test_a_handviewer_ending_names_its_leader_and_trumps(record, leader, strain):
    found = fields(*read(record))
    assert (found["leader"], found["strain"], found["claim"]) == (leader, strain, {"by": "S", "tricks": 1})


def test_an_ending_has_its_own_leader_and_no_score():
    [board] = read('[Deal "N:A.2.. K.3.. Q.4.. J.5.."][Declarer "S"][Contract "NT"][Play "N"]')
    found = fields(board, 0, tricks=1)
    assert (found["leader"], found["strain"]) == ("N", "NT")
    assert not found.keys() & {"contract", "tricks_won"}


@pytest.mark.parametrize(
    "text",
    [
        PBN + "\n" + without(PBN, "Deal", "Vulnerable"),
        PBN + without(PBN, "Deal") * 2,
        PBN + "\n" + PBN.replace(DEAL, "#").replace('"9"', '"#"'),
        PBN.replace('"9"', '"##9"') + "\n" + without(PBN, "Result"),
        f"qx|o7|{LIN}\nqx|c7|" + LIN.replace(f"md|1{HANDS}|", ""),
        f"{LIN[:-1]}\n{LIN}",
        f"{LINK} and {PARAMETERS}\n{LINK}",
    ],
)
def test_later_games_are_read_with_what_they_inherit(text):
    boards = read(text)
    assert len(boards) > 1
    assert [fields(board) for board in boards] == [CASE] * len(boards)


NOTED = [
    (PBN + "\nPrinted on Monday", "“Printed on Monday”"),
    (
        SAME["text after the play"].replace("Dealt", "*\nDealt"),
        "“Dealt by hand - 24 boards West then led the DA”",
    ),
    (PBN.replace('"All"', '"Tous"'), "vulnerability “Tous”"),
    (PBN.replace("2H 2S", "2Z 2S"), "not a call"),
    (PBN.replace('[Auction "S"]', '[Auction "N"]'), "auction shows North"),
    (PBN.replace("*", ""), "may simply stop here, with no claim: no * closes"),
    (PBN[: PBN.index("HK")] + "*", "nothing after the first trick"),
    (LIN[: LIN.index("pc|H5")] + "mc|9|", "nothing after the first trick"),
    (PBN + '[Result "8"]', "Result is given more than once"),
    (PBN + '{lost\n[Result "8"] {par}', "runs over these tags, so they were left unread: Result"),
    (PBN.replace("S4 S9", "{trumps S4 S9").replace("*", "{end} *"), "may run over some cards"),
    (without(PBN, "Auction").replace('[Play "W"]', '[Play "S"]'), "West is on declarer's left"),
    (vugraph("4SS-1", LIN.removesuffix("mc|9|")), "only from the list of results"),
    (vugraph("4SS=", LIN), "gives declarer 10 tricks, but the board's own record gives him 9"),
    (vugraph("4SNx-1", LIN), "“4SNX-1”, which does not agree with the auction"),
]


@pytest.mark.parametrize(("record", "words"), NOTED, ids=[words for _, words in NOTED])
def test_what_is_passed_over_is_noted(record, words):
    [board] = read(record)
    [note] = board.notes
    assert board.claimed
    assert words in note.text()
    assert note.text("el") != note.text()


@pytest.mark.parametrize(
    "record", [PBN, LIN, PARAMETERS, vugraph("4SS-1", LIN), SAME["a heading given twice"]]
)
def test_a_plain_claim_has_no_note(record):
    assert read(record)[0].notes == ()


def test_a_comment_that_hides_the_result_is_named():
    first, second = read(PBN + "\n" + PBN.replace("[Result", "{so\n[Result").replace("1S", "{open} 1S"))
    assert (first.notes, second.claimed) == ((), False)
    assert "Result and Auction" in second.notes[0].text()


def test_a_standing_value_holds_until_the_tag_is_given_again():
    rooms = ['[Room "##Closed"]', "", '[Room "Open"]', "", '[Room "#"]', '[Room "##"]', ""]
    boards = read("\n".join(PBN + room + "\n" for room in rooms))
    assert [board.room for board in boards] == ["closed"] * 2 + ["open"] * 3 + [""] * 2


def test_deals_with_no_line_between_them_stay_apart():
    other = DEAL.replace("N:", "E:")
    assert len(read(f'[Board "1"][Deal "{DEAL}"][Board "2"][Deal "{other}"][Deal "{DEAL}"]')) == 3


@pytest.mark.parametrize(
    ("heading", "number"),
    [
        *[("Table 3, board 12", "12"), ("2026 Cup R4 Bd. 09 of 24", "9"), ("Round 3 Donne 5", "5")],
        *[("Spiel 4", "4"), ("11", "11"), ("Round 3", ""), ("Cup 2026", "")],
    ],
)
def test_only_the_boards_number_is_taken_from_a_heading(heading, number):
    assert read(LIN.replace("Board 7", heading))[0].number == number


@pytest.mark.parametrize("joint", ["\n", ""])
@pytest.mark.parametrize("layout", ["{board}{heading}", "{heading}{board}"])
def test_headings_stay_with_their_board(layout, joint):
    board = LIN[LIN.index("md|") :].replace("ah|Board 7|sv|b|", "")
    headings = ["ah|Board 1|sv|n|", "ah|Board 2|sv|e|", "ah|Board 3|sv|b|"]
    boards = read(joint.join(layout.format(board=board, heading=heading) for heading in headings))
    assert [(each.number, each.vulnerable) for each in boards] == [("1", True), ("2", False), ("3", True)]


def test_a_heading_that_opens_a_line_is_not_the_last_boards():
    board = LIN[LIN.index("md|") :].replace("ah|Board 7|sv|b|", "")
    assert [each.vulnerable for each in read(f"{board}\nsv|b|{board}")] == [None, True]


def test_an_ending_keeps_its_small_cards():
    [board] = read(f"{VIEWER}s=haxdx&w=hkxcx&n=hxdax&e=cqxx&a=-wn&p=hxhxcxhadx&c=3")
    found = board.case().to_fields()
    assert (found["deal"], found["trick"]) == ("N:..Ax. ...Qx .x.x. .K..x", ["Dx"])
    assert board.case(0).to_fields()["deal"] == "N:.x.Ax. ...Qxx .Ax.x. .Kx..x"


def test_a_bridge_solver_link_gives_the_deal_and_its_contract():
    deal = "N:.AKQJT98.AKQJT9. AKQJT98.765432.. 765432...AKQJT98 ..8765432.765432"
    seats = zip(("North", "east", "south", "west"), deal[2:].split(), strict=True)
    link = "https://dds.bridgewebs.com/bsol2/ddummy.htm?board=3&vul=All&contract=5Hx&declarer=N&lead=10S"
    [board] = read(link + "".join(f"&{seat}={hand}" for seat, hand in seats) + ". Have a look")
    found = fields(board, 1)
    assert (board.number, found["deal"], found["trick"]) == ("3", deal, ["ST"])
    assert (found["contract"], found["declarer"], found["vulnerable"]) == ("5HX", "N", True)


NAMES = r'[North "Zoé"][East "Zed"][South "Zak \"Z\""][West "Zia"][HomeTeam "Zug"][VisitTeam "Zell"]'


@pytest.mark.parametrize(
    ("record", "details"),
    [
        (
            f'[Table "4"][Round "2"]{NAMES}{PBN}'.encode("latin-1"),
            ['#4 R2 · Zug – Zell · Zoé, Zed, Zak "Z", Zia · Pairs'],
        ),
        (f'[Round "##1"]{PBN}\n{PBN}\n[Round "2"]{PBN}\n{PBN}', ["R1 · Pairs"] * 2 + ["R2 · Pairs"] * 2),
        (LIN + LIN.replace("a,b,c,d", "Zs,Zw,Zn,Ze") + LIN[11:], ["c, d, a, b", "Zn, Ze, Zs, Zw", ""]),
        (
            f"vg|Cup,Final,I,7,7,Zug,0,Zell,0|pn|1,2,3,4,5,6,7,8|qx|o7|{LIN[11:]}qx|c7|{LIN[11:]}",
            ["Zug – Zell · 3, 4, 1, 2 · Cup, Final", "Zug – Zell · 7, 8, 5, 6 · Cup, Final"],
        ),
        (PBN.replace("Pairs", "Ζεύγη").encode("cp1253"), ["Ζεύγη"]),
        (PARAMETERS + "&nn=Zia", ["Zia, Some One"]),
    ],
    ids=["pbn", "inherited", "lin", "vugraph", "greek", "link"],
)
def test_details_tell_tables_apart_and_stay_out_of_the_case(record, details):
    boards = read(record)
    assert [board.details for board in boards] == details
    assert not any("Z" in dumps(board.case()) + board.label.text() for board in boards)


def test_the_label_names_the_board_in_both_languages():
    [board] = read(f"qx|c7|{LIN}")
    assert board.label.text() == "Board 7, closed room: 4♠ by South"
    assert board.case().title["el"] == "Διανομή 7, κλειστή αίθουσα: 4♠ από τον Νότο"


@pytest.mark.parametrize("seed", range(10))
def test_a_board_played_out_counts_the_same_in_both_formats(seed):
    rng = random.Random(seed)
    pack, declarer, trump = rng.sample(sorted(PACK), 52), rng.choice(SEATS), rng.choice([*SUITS, None])
    position = Position(tuple(frozenset(pack[seat::4]) for seat in SEATS), trump, declarer.after())
    deal, contract = write_deal(position.hands), f"1{'N' if trump is None else trump.name}"
    plays, won = [], 0
    while position.tricks_left:
        plays.append((position.turn, rng.choice(position.legal())))
        position = position.play(plays[-1][1])
        won += not position.trick and position.leader.side is declarer.side
    columns = " ".join(repr(card) for at in range(0, 52, 4) for _, card in sorted(plays[at : at + 4]))
    pbn = f'[Deal "{deal}"][Declarer "{declarer.name}"][Contract "{contract}"][Play "N"]{columns}'
    hands = ",".join("".join(map(repr, pack[(seat + 2) % 4 :: 4])) for seat in SEATS)
    lin = f"md|3{hands}|mb|{'p' * declarer}{contract}ppp|" + "".join(f"pc|{card}|" for _, card in plays)
    for [board] in (read(pbn), read(f"{lin}mc|{won}|")):
        assert (board.cards, board.problem) == (tuple(card for _, card in plays), None)
        assert not board.claimed
        assert board.case(0).claim.tricks == won
    assert "played to the end" in read(f"{lin}mc|{won + 1}|")[0].problem.text()


@pytest.mark.parametrize("content", [b"", "format: 1", b"\x89PNG\r\n\x1a\n\0\0", '[Event "No boards"]'])
def test_a_file_with_no_board_is_refused_by_name(content):
    with pytest.raises(CaseError, match=r"x\.pbn: No board was found"):
        read(content, "x.pbn")


@pytest.mark.parametrize(("limit", "value"), [("MAX_BYTES", 2 * len(LIN)), ("MAX_BOARDS", 2)])
def test_the_limits(monkeypatch, limit, value):
    monkeypatch.setattr(reader, limit, value)
    assert len(read(LIN * 2)) == 2
    with pytest.raises(CaseError, match="The limit is"):
        read(LIN * 3)


def mangled(rng):
    text = rng.choice([record for record in SAME.values() if isinstance(record, str)])
    for _ in range(rng.randint(1, 4)):
        start, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        junk = rng.choice(["", text[other : other + 12], *'|[]{}"#^*+-;%&=,.:\n0²٣SNXΝ♠\0\ud800'])
        text = text[:start] + junk + text[start + rng.choice([0, 1, 1, 5, 40]) :]
    return text


@pytest.mark.parametrize("seed", range(5))
def test_mangled_records_give_a_case_or_a_clear_error(seed):
    rng = random.Random(seed)
    cases, errors = 0, []
    for _ in range(300):
        try:
            for board in read(mangled(rng)):
                assert all(note.text(lang) for note in board.notes for lang in LANGUAGES)
                board.case(rng.choice([None, rng.randint(0, len(board.cards))]))
                cases += 1
        except CaseError as error:
            errors += [error.text(lang) for lang in LANGUAGES]
    assert cases > 20
    assert len(errors) > 20
    assert all(10 < len(error) < 500 for error in errors)


def run(*arguments):
    result = CliRunner().invoke(app, ["import", *map(str, arguments)], catch_exceptions=False)
    return result, [json.loads(line) for line in result.stdout.splitlines() if "--json" in arguments]


@pytest.fixture
def session(tmp_path):
    path = tmp_path / "session.txt"
    path.write_text(PBN + "\n" + PBN.replace('"7"', '"8"').replace('"9"', '"13"'))
    return path


def test_import_prints_a_line_for_each_board(session):
    result, (claimed, damaged, linked) = run(session, LINK, "--json")
    assert result.exit_code == 0
    assert claimed["case"] == linked["case"]
    assert {name: claimed["case"][name] for name in CASE} == CASE
    assert "impossible" in damaged["skipped"]
    assert "South claims 6 of the last 8 tricks." in run(session)[0].stdout


def test_import_prints_the_notes(session):
    session.write_text(PBN + "The end")
    assert "“The end”" in run(session)[0].stdout
    assert "“The end”" in run(session, "--json")[1][0]["notes"][0]


def test_import_chooses_the_board_the_trick_and_the_claimer(session):
    _, [row] = run(session, "--board", 7, "--at-trick", 2, "--by", "east", "--json")
    assert row["case"]["claim"] == {"by": "E", "tricks": 3}
    assert (row["case"]["trick"], row["case"]["facts"]) == ([], {"known_voids": {}})


def test_an_import_keeps_the_play_and_the_auction_beside_the_ending():
    [board] = read(PBN)
    reopened = loads(dumps(board.case()).encode())
    assert reopened.to_fields() == board.case().to_fields()
    assert reopened.history.deal == board.start.hands
    assert (reopened.auction, reopened.dealer) == (board.calls, board.dealer)


def test_import_saves_without_overwriting(session, tmp_path):
    (tmp_path / "board-7.yaml").write_text("mine")
    _, rows = run(session, LINK, "--save", tmp_path, "--json")
    assert (tmp_path / "board-7.yaml").read_text() == "mine"
    assert [rows[0]["saved"][-14:], rows[2]["saved"][-14:]] == ["board-7-2.yaml", "board-7-3.yaml"]
    assert casebook.load(rows[0]["saved"]).to_fields() == rows[0]["case"]


def test_import_names_bad_input_and_goes_on(session):
    for arguments, cause in [
        (["missing.lin"], "missing.lin"),
        (["--board", 9], "no board 9"),
        (["--board", 8], "impossible"),
        (["--by", "X"], "--by"),
        (["--save", session], "cannot be saved"),
    ]:
        result, _ = run(session, *arguments)
        assert result.exit_code == 2
        assert cause in result.stderr
    assert len(run("missing.lin", LINK, "--json")[1]) == 1


def test_the_reader_is_there_after_a_plain_import():
    program = "import casebook; print(casebook.records.read.__name__)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "read"

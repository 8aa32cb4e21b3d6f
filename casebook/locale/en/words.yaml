# What players say, by the token that the grammar knows it as. Case, accents and punctuation inside a phrase
# do not count, and the longest phrase wins. A word that is not here leaves its whole clause unread.
SUIT:
  S any: s
  H any: h
  D any: d
  C any: c
  S one: spade
  H one: heart
  D one: diamond
  C one: club
  S many: spades, spade suit
  H many: hearts, heart suit
  D many: diamonds, diamond suit
  C many: clubs, club suit
  trumps many: trumps, trump suit
RANK:
  A: ace, bullet
  K: king, monarch, cowboy
  Q: queen, lady, dame
  J: jack, knave
HONOURS:
  A: aces
  K: kings
  Q: queens
  J: jacks
  "": honours, honors
NUMBER:
  0: zero, nil, nought
  1: one, a, an, once, another, a single, singleton, my singleton
  2: two, twice, both, a couple of, a couple, a pair of, both of
  3: three, thrice
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
SEAT:
  "N": north
  E: east
  S: south
  W: west
  LHO: lho, left hand opponent, on my left, on the left, to my left, lefty, left hand side
  RHO: rho, right hand opponent, on my right, on the right, to my right, righty, right hand side
FROM:
  dummy: from dummy, from the dummy, from the table, from the board
  hand: from hand, from my hand, from the hand
DUMMY: dummy, table, board, dummy's cards, dummy's hand
HAND: >-
  hand, my cards, these cards, closed hand, what i'm holding, what i hold, what i have, what i've got, all my
  cards
YOU: >-
  you, declarer, he, she, him, her, the defence, the defense, the defenders, the opponents, your partner, you
  both, both of you, either of you, you two, you guys, everyone, everybody, yourselves, one of you, somebody,
  someone, anyone, anybody, opponents, your side, u, opps
PARTNER: partner, my partner
IT: >-
  it, this, that, this one, that one, those, these, the lead, the return, your return, this trick, this card,
  the current trick, whatever comes back, the continuation, the switch
TRUMP: trump
DRAW: >-
  draw, drawing, draws, pull, pulling, take out, taking out, get out, extract, extracting, pick up, picking
  up, clear, clearing, collect, yank, remove, removing, mop up, mopping up, round up, collecting, finish,
  finish off, finish drawing, finish pulling, flush, getting out, fetch, haul in, knock off, pulls
CASH:
  "": >-
    cash, cashing, cash out, test, testing, try, trying, lay down, bang down, bang out, rattle off, reel off,
    enjoy, banging down, banging out, laying down, plonk down, plunk down, slap down, rattling off, reeling
    off, peel off, tick off, play off, playing off, play out, playing out, run off, running off, take off
  unblock: unblock, unblocking, out of the way, get rid of the block, untangle
PLAY: >-
  play, playing, lead, leading, continue, return, overtake, overtaking, overtake with, start with, starting
  with, begin with, switch to, exit to, follow with, put in, insert, stick in, cover with, lay, laying
RUN: run, running, let ride, float, floating, pass, passing, finesse by running
TAKE:
  "": take
  first person: taking, takes
HAVE:
  "": >-
    get, gets, getting, make, makes, score, scores, scoring, count, can have, may have, end up with, still
    get, still make, is entitled to, are entitled to, gives me, gives us, good for, entitled to, come to,
    comes to, am getting, can count, are due, is due, will have, get to make, are getting, will be making,
    collect a further, settle for, will get
  holds: have, has, got, hold, holds, holding, have got, still have, left with, i'm left with
  claims: claim, claiming, am claiming
WIN: >-
  win, wins, winning, go up with, rise with, rise, up with, hop up with, fly with, win with, winning with,
  take it with, take this with, grab
MAKING: >-
  making, made, make it, made it, making it, makes it, contract, bid and made, home, on the nose, on the
  button, exactly, just making, just made, cold, the slam, slam, game, the game, it makes, that makes it, on
  the dot, dead on, bang on, for the contract, scraped home, just in, in the bag then, i'm there
YOU_TAKE: >-
  take your, cash your, have your, play your, help yourself to, you're welcome to, you are welcome to, help
  yourselves to, you're entitled to, you are due, take their, go ahead and take, you can cash, you may cash
RUFF: >-
  ruff, ruffing, ruffs, rough, overruff, over ruff, trumping, ruff out, trumps it, trumps this, overruffing,
  ruffs out, ruffing out, over trump, overtrump, over ruffing, trump it, trump this, trump that, be ruffed,
  gets ruffed, get ruffed, ruffin
CROSSRUFF: >-
  crossruff, cross ruff, crossruffing, cross ruffing, ruff back and forth, ruffing back and forth, trump back
  and forth, make my trumps separately, make the trumps separately, score my trumps separately, make all my
  trumps separately, making my trumps separately, ruff both ways, ruff in both hands, ruffing in both hands,
  ruff to and fro, crossruffs, crossruff the hand, cross trump, cross trumping, xruff, x ruff
FINESSE: finesse, finessing, finesses, hook, hooking, repeat the finesse, hooks
RUFFING_FINESSE: ruffing finesse
NO_FINESSE: >-
  no finesse, no finesses, without a finesse, without finessing, play for the drop, playing for the drop, not
  finessing, don't need the finesse, no need to finesse, i won't finesse, i don't finesse, no hook, no hooks,
  go for the drop, going for the drop, won't need the finesse, no guess, without taking the finesse, without
  the finesse
DISCARD: >-
  discard, discarding, throw, throwing, pitch, pitching, sluff, sluffing, slough, dump, dumping, ditch, shed,
  park, parking, chuck, jettison, throw away, throwing away, get rid of, getting rid of, shake, shaking,
  shedding, ditching, chucking, toss, tossing, sloughing, unload, dispose of, bin, discards, pitches
GOES: >-
  goes, goes away, go away, disappears, disappear, is thrown, is discarded, gets pitched, going, going away,
  vanishes, vanish, gets thrown, gets parked, gets discarded, goes off, can go, will go, are thrown, away
  goes, away go, off goes, out goes
CARES: >-
  takes care of, take care of, looks after, parks, gets rid of, deals with, handles, provides a discard for,
  is a parking place for
CROSS: >-
  cross, crossing, go over, go across, across, back, come back, go back, get back, coming back, return to
  hand, enter, get to, come, over to dummy, cross to dummy, back to hand, back to my hand, go to dummy, get to
  dummy, get to hand, come to hand, cross to hand, cross to the table, go to the board, go to the table, over
  to the board, enter dummy, go, get over, get across, getting back, going over, going back, crossing back,
  cross back, cross over, crossing over, hop over, nip over, reach, reach dummy, into dummy, into hand, come
  home, get home, get in, re enter, travel, return to dummy, back to dummy, over to hand, over to the table,
  across to dummy, across to the table, entry
GIVE:
  "": >-
    give, giving, give up, giving up, concede, conceding, concedes, surrender, let you have, give away, giving
    away, let you make, let you win, let you take, hand you, present you with, offer, gives up
  one trick: duck, ducking, exit, exit with, exiting with, get off lead with, get out with
LOSE: >-
  lose, losing, loses, owe, have to lose, must lose, got to lose, can't avoid losing, will lose, drop a trick
  to, can't help losing, bound to lose, stuck with, can't avoid, cannot avoid, no way to avoid, can't get rid
  of, can't do anything about, still lose
KNOCK: >-
  knock, knock out, knocking out, drive out, driving out, force out, forcing out, flush out, force, forcing,
  drive, dislodge, knocking, smoke out, lose the lead to
SET_UP: set up, setting up, establish, establishing, develop, ruff good, developing, build, promote
STRIP: >-
  strip, stripping, eliminate, eliminating, strip the hand, strip the red suits, strip the black suits, strip
  the side suits, elimination
SQUEEZE: >-
  squeeze, squeezed, squeezing, double squeeze, squeezes, can't keep both, can't guard both, can't hold both
ENDPLAY: >-
  endplay, end play, endplayed, end played, throw in, thrown in, throw you in, throw him in, throw her in, put
  you in, put you on lead, lead into, lead up to, play into, lead away from, ruff and discard, ruff and sluff,
  ruff sluff, ruff discard, stuck, stick you in, toss you in, throwing you in, put him in, put her in, put
  west in, put east in, throw west in, throw east in, throw north in, throw south in, endplaying, endplays,
  end playing, tenace, wait for the ruff and sluff, wait for the ruff and discard, on lead to give me, give me
  a ruff and discard, give me a ruff and sluff, lead to me
KNOW: >-
  know, i know about, know about, aware of, remember, haven't forgotten, have not forgotten, knew, realise,
  realize, i'm aware, am aware of, counted, not forgetting, mindful of
DROP: >-
  drop, drops, falls, fall, falling, comes down, come down, is doubleton, appears, is bare, is singleton, is
  coming down, crashes, appear, shows up, show up, turns up, pops up, dropping
TRICK: trick, tricks, in all, in total, altogether, all told, all together, total
ROUND: round, rounds, times, time
LOSER: loser, losers
WINNER: >-
  winner, winners, top tricks, tops, on top, off the top, sure tricks, high cards, top ones, good ones,
  toppers, sure ones, quick tricks, cashers, high ones, certain tricks, top cards, good cards, cold tricks,
  solid tricks, easy tricks, in the bag, for sure, for certain, certain, guaranteed, in the bank
REST:
  "": >-
    all trumps, nothing but winners, rest, the lot, them all, everything, everything else, the others, the
    balance, the remainder, all the tricks, the remaining tricks, remaining tricks, all of them, all the
    others, the other tricks, all the rest, remainder, the whole lot, all that's left, every trick, every one,
    all the remaining, the remaining ones, the other ones, what remains, what's remaining, everything that's
    left, everything here, these are all, the last ones, what's left, whatever's left, whatever is left, all
    else, the last of them, all of it, all these, every last one, the whole thing
  any: any more, anything else, any others
LAST: last, final, remaining
MINE: >-
  mine, ours, for me, for us, to me, to us, belong to me, belongs to me, my trick, my tricks, all mine, coming
  to me
YOURS: >-
  yours, theirs, for you, to you, your trick, your tricks, belong to you, belongs to you, goes to you, go to
  you, for the defence, for the defense, to the defence, to the defense, coming to you, urs
ONLY: >-
  nothing but, only have, have only, all i have is, all i have are, only got, got only, nothing except,
  nothing left but, down to all, i'm all
GOOD: >-
  good, solid, established, master, masters, boss, all winners, high now, run now, both good, all set,
  cashable, tricks now, a winner, a trick now, unbeatable, high as a kite, stand up, stands up, hold up,
  highest, best, all set up, set up now, all masters, all established, good now, gd, is here, are here
HIGH: >-
  high, top, big, with a big one, with a high one, with a top one, as high as i can, with a top trump, with a
  high trump, hi
LOW: low, small, little, with a small one, with a low one, with a little one, cheaply, as cheaply as i can
TOP: >-
  from the top, from top, top down, for the drop, for drop, from the top down, top to bottom, in order, off
  the top now, straight down, highest first, down from the ace, from the ace down, from the ace, starting with
  the ace
AT_END: >-
  whenever you want it, whenever you like it, when you want it, any time you like, any time you want, at the
  end, at end, in the end, whenever you like, whenever you want, when you like, when you want, any time,
  anytime, eventually, at some point, sooner or later, at trick thirteen, whenever, whenever you please, at
  any time, at your leisure, in due course, later, at the finish, at the death, along the way, somewhere, some
  time, sometime, in the wash, on the last trick, at the last trick, with the last trick, in your own time,
  when you please, when it suits you
DOWN: >-
  down, light, short, undertrick, undertricks, minus, set, under, shy, going down, go down, goes down, went
  down, dn
"OFF": >-
  off
PLUS:
  "": plus, overtricks, extra, up, over tricks, upticks, to spare, more than i need
  one: overtrick, uptrick
TO: to, towards, toward, up to
"ON": on, onto, depends on, hinges on, rests on, on to
WITH: with, by, via
FOR: for, against
THROUGH: through
OF: of
FIRST: first
IF: >-
  if, provided, provided that, providing, as long as, so long as, assuming, should, in case, given, if only,
  on condition, provided only, subject to, when
UNLESS: unless, barring, except if, except when, short of
NOT: >-
  not, don't, doesn't, isn't, aren't, no, nobody, no one, neither of you, fail to, fails to, can't, cannot,
  won't, haven't, hasn't, never, nothing, no more, none, neither
BREAK: >-
  break, breaks, split, splits, divide, divides, behave, behaves, come in, comes in, are even, are breaking,
  breaking, splitting, are friendly, are kind, break evenly, split evenly, break well, break normally, break
  kindly, split normally, divide evenly, are divided, are split, run for me, behave themselves, are
  reasonable, cooperate, normal break, even break, good break, decent break, friendly break, reasonable break,
  are nice, break nicely, good split, even split, normal split, decent split
BREAK_BADLY: >-
  break badly, breaks badly, split badly, splits badly, are bad, misbehave, stacked, bad break, bad split,
  foul, break foully, freak break, are banked, unkind
ONSIDE: >-
  onside, on side, well placed, works, work, is on, succeeds, holds up, in the slot, in front, where i need
  it, where i want it, comes off, is working, is right
OFFSIDE: >-
  offside, off side, wrong, badly placed, fails, fail, is off, behind, doesn't work out, over me, is wrong
EXCEPT: >-
  except, except for, apart from, but for, other than, bar, aside from, less, excepting, save, save for,
  besides, with the exception of
OTHERWISE: otherwise, if not, or else, else, failing that
OR: or
AND: >-
  and, and so is, and so are, so is, so are, as is, as are, as well as, whereupon, along with, together with,
  while
THEN: >-
  then, and then, next, after that, afterwards, followed by, so, finally, after which, and finally, only then,
  and only then, and so, lastly, following that, from there, subsequently, and now, at which point, finish by,
  finish with, and last
ME: i, we
YOUR: your, his, their, your partner's, ur
AWAY: away
OUT:
  "": out
  with them: still out, outstanding, missing, out there, at large, lurking
RIDE: >-
  let it ride, let it run, letting it ride, letting it run, passing it, pass it, run it, running it, float it,
  floating it, let it go, let it go round, let it go around, let it slide, letting it go, let it float, ride
GROUP: >-
  red, black, majors, minors, major, minor, major suit, minor suit, red suit, black suit, red suits, black
  suits, side, side suit, side suits, each suit, every suit, outside, other suits, each major, each minor,
  plain
AFTER: after, having, when i've, once i've, once the, as soon as, when the
WHATEVER: >-
  whatever, whichever, whoever, however, wherever, no matter what, no matter how, no matter who, no matter
  which, no matter where, doesn't matter what, doesn't matter how, doesn't matter who, doesn't matter which,
  doesn't matter where, regardless of what, regardless of how, regardless of, don't care what, don't care how,
  don't care who, don't care where
DO: do, does, happens, lie, lies, sit, sits
SHOWED: shows out, show out
FOLLOW: follow, follows, follow suit, follows suit, can follow
VOID: void, all in one hand, in one hand, has them all, has all of them
THE: the
BEFORE: before, prior to, until, till
IN_DUMMY: in dummy, in the dummy, on the table, on the board, on table, over there
IN_HAND: in hand, in my hand, in the hand, over here
DRAW_TRUMPS: >-
  get the trumps in, get trumps in, get the kids off the street, get the kiddies off the street, get the
  children off the street, get the kids off the streets, trumps come out, take care of the trumps, take care
  of trumps, deal with the trumps, deal with trumps, touch trumps, touching trumps, out come the trumps, sort
  out the trumps
LET: let, letting
THEY: they, them, these two
GIVE_ME: give me, give us, owe me, owe us
# What has happened is no step, except after "once" or "having": the value is then the verb.
PAST:
  DRAW: drawn, drew, pulled, taken out, took out, cleared
  CASH: cashed, unblocked
  PLAY: played, led
  RUFF: ruffed, trumped
  FINESSE: finessed
  KNOCK: knocked out
  TAKE: taken, took
  DISCARD: thrown, pitched, discarded
  "": >-
    dropped, fell, fallen, went, worked, broke, broken, won, lost, been played, showed out, shown out, failed
    to follow, didn't follow, had
  gone: gone
OVER: over
LEFT: left
MORE: more
BUT: but, though, although
SINCE: because, since
ALL: all
MY: my, our
# These count for nothing before a card or a suit.
ADJECTIVE: >-
  other, long, marked, third, fourth, fifth, sixth, seventh, thirteenth, stiff, bare, lone, spare, baby, tiny,
  own, whole
WILL: >-
  'll, will, shall, going to, gonna, can, must, have to, has to, intend to, plan to, about to, let me, let's
PERFECT: >-
  've
IS: >-
  'm, 're, 's, am, is, are, be, r
THERE: there
# A play that he only thinks of.
COULD: could, might, would, 'd, was going to, thought about, thought of
INSTEAD_OF: instead of, rather than
EVEN_IF: even if, whether or not
APOLOGY: sorry, sry, i'm sorry, sorry partner, sorry pard
CORRECTION: >-
  wait, actually, i mean, i meant, scratch that, make that, rather, oops, hang on, hold on, on second
  thoughts, forget that, then again
# The only words that count for nothing wherever they stand.
FILLER: >-
  well, ok, okay, oh, ah, um, er, erm, just, simply, now, right now, still, also, please, obviously, of
  course, already, only, hmm
# Remarks that count for nothing at either end of a clause.
CHAT: >-
  right, right then, all right, alright, yes, yep, look, thanks, thank you, thx, ty, wdo, wdp, don't worry, no
  problem, i think, i guess, i'm afraid, i believe, i reckon, i make it, looks like, call it, let's call it,
  shall we call it, shall we say, score it as, write down, put down, let's say, that's it, that's all, that
  makes, which makes, either way, anyway, regardless, any return, on any return, on any lead, no line, agreed,
  folks, guys, ladies, gentlemen, everyone happy, cheers, well done, well played, hard luck, bad luck, i'm
  done, we're done, that's that, there you are, there you go, to save time, no need to play it out, no need to
  play on, no point playing on, i'll show you, let me show you, it makes no difference, makes no difference,
  it doesn't matter, doesn't matter, i don't mind, lead what you like, play what you like, in any case, on any
  break, on any defence, on any defense, as well, too, in that order, from here, to come, still to come,
  thanks partner, as you can see, you see, unfortunately, is that ok, do you agree, if you agree, if that's
  ok, if you don't mind, here, gg, p, pard, coming, nicely played, shall we move on, thank you both, thanks
  all, thx all, pd, opp, that looks like, put me down for, can we stop, didn't you, hasn't it, isn't it,
  aren't they, haven't i, for the record, i suppose
AT: in
EARLIER: earlier, ages ago, long ago, early on, doubleton
# Not read in a player's words. Released case files may have them in a step, where they count for nothing.
STRAY: >-
  again, which is, evenly, turn out, if necessary, if need be, if i have to, me, us, been, was, were, may,
  need to, want to, try to, try for, repeat, repeating, proven, known, obvious, simple, straightforward, easy,
  plain sailing, quickly, straight away, right away, at once, immediately, naturally, clearly, surely,
  certainly, definitely, basically, really, merely, exactly so, afraid, seems, write, score it, mark it, say,
  all agreed, you know, fair enough, happy, never mind, that's me finished, that's me done, done, finished,
  end of story, here you are, here we go, save some time, let's save time, no point in playing on, no point
  playing it out, no need to go on, shall i show you, shall i just show you, i'll just show you, i'll put my
  cards down, i'll face my cards, spreading, i can spread, no difference, do what you like, lead anything,
  play anything, return anything, in any event, up there, down here, on this side, sitting, lying, waiting,
  ready, second, entire, suit, card, cards, ones, each, any, some, of mine, so far, yet, which, that are, keep
  going, carry on, and so on, all the way, in turn, one by one, one at a time, to be safe, for safety, to make
  sure, just in case, carefully, safely, of yours, of theirs, in any order, from here on, from now on, the
  rest of the way, to the end, all the way home, ending in dummy, ending in hand, ending in my hand, ending on
  the table, ending on the board, finishing in dummy, finishing in hand, thank you partner, well done partner,
  count them, count 'em, that's all she wrote, i'll save us some time, save us some time, save us all some
  time, i'll save you the trouble, i won't waste your time, won't keep you, you can put your cards away, put
  your cards away, you can fold your cards, it's all over, all over, game over, that's the end, that's the lot
  then, i'm tabling, i'll lay them down, i'll spread, cards on the table, have a look, take a look, see, as
  you see, sure, indeed, of course then, sadly, luckily, fortunately, alas, regrettably, as it happens, by the
  way, in that case, for now, for a start, to start with, to begin with, to finish, and that's it, and that's
  that, and we're done, is that all right, any objection, any objections, any questions, any problem,
  satisfied, if you like, if you want, if needed, if required, if i need to, next round, on the next round,
  next time, this time, good old, nice, lovely, precious, pesky, wretched, silly, odd, need, keep, can see,
  fine, ok then, safe, level, bid, love, in time, pick off, losing one, established one, little one

"""Check tests/properties.py on many seeded claims. Every tenth is a long one."""

import argparse
import random
import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from endings import long_claim, random_claim
from properties import PROPERTIES


def check(properties, seed):
    deal = long_claim if seed % 10 == 9 else random_claim
    case, tally = deal(random.Random(seed)), Counter()
    for holds in properties:
        try:
            if holds(case, random.Random(seed)):
                tally[holds.__name__, "held"] += 1
        except AssertionError as error:
            tally[holds.__name__, "failed"] += 1
            print(seed, holds.__name__, error, case.to_fields(), flush=True)
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int, nargs="?", default=2000)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--only", nargs="+", default=[""], help="the properties whose names have these words")
    options = parser.parse_args()
    chosen = [holds for holds in PROPERTIES if any(word in holds.__name__ for word in options.only)]
    seeds = range(options.seed, options.seed + options.number)
    with Pool() as pool:
        total = sum(pool.imap_unordered(partial(check, chosen), seeds, 5), Counter())
    for name in (holds.__name__ for holds in chosen):
        print(f"{name}: held {total[name, 'held']}, failed {total[name, 'failed']}")
    sys.exit(any(outcome == "failed" for _, outcome in total))

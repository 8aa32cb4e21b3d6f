"""Check tests/properties.py on many seeded endings: python scripts/properties.py [N [SEED]]"""

import random
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from endings import random_claim
from properties import PROPERTIES


def check(seed):
    case, tally = random_claim(random.Random(seed)), Counter()
    for holds in PROPERTIES:
        try:
            tally[holds.__name__, "held"] += holds(case, random.Random(seed))
        except AssertionError as error:
            tally[holds.__name__, "failed"] += 1
            print(seed, holds.__name__, error, case.to_fields(), flush=True)
    return tally


if __name__ == "__main__":
    number, first = map(int, [*sys.argv[1:], *["2000", "0"][len(sys.argv) - 1 :]])
    with Pool() as pool:
        total = sum(pool.imap_unordered(check, range(first, first + number), 10), Counter())
    for name in (holds.__name__ for holds in PROPERTIES):
        print(f"{name}: held {total[name, 'held']}, failed {total[name, 'failed']}")
    sys.exit(any(outcome == "failed" for _, outcome in total))

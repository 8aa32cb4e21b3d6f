"""The compiled count, as a program meets it: on two threads, stopped, and after other work."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from endings import ending

from casebook.play import effort, watching

SLAM = ending(
    "763.Q872.K4.KQJ5 JT84.54.9653.A76 AK.AKJT9.A72.T43 Q952.63.QJT8.982", "H", leader="W", tricks=12
)
GUESSES = ending("AJ3.K52.Q974.KT6 Q96.QT7.K82.J954 KT5.AJ3.AJ3.AQ32 8742.9864.T65.87", tricks=11)


def with_little_effort(case):
    """Where a budget ends shows whether the same nodes were searched."""
    reports = []
    with effort(0.06), watching(reports.append):
        ruling = case.rule()
    return ruling.proposed, ruling.bounds, [play.card for play in ruling.line], reports


def test_a_ruling_owes_nothing_to_the_one_before_it_or_to_another_thread():
    cases = [GUESSES, SLAM] * 2
    in_turn = list(map(with_little_effort, cases))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(with_little_effort, cases)) == in_turn
    assert in_turn[:2] == in_turn[2:]


def test_a_watcher_can_stop_a_long_count_and_the_next_ruling_is_sound():
    reports = []

    def stop(report):
        reports.append(report)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), watching(stop):
        GUESSES.rule()
    assert [report.share < 0.1 for report in reports] == [True]
    assert SLAM.rule().tricks == 12

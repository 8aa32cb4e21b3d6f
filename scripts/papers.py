"""Set seeded papers of twelve questions, and print what guessing earns, what they ask and how long they take.

python scripts/papers.py [HOW_MANY]      20 unless told
"""

import statistics
import sys
from collections import Counter
from itertools import product
from time import perf_counter, process_time

from casebook.course.marking import OUT_OF, Answer, Marker
from casebook.laws.paragraphs import CHOICES
from casebook.publish.exam.files import exam_files
from casebook.publish.exam.questions import MARKS_A_PART, set_papers

QUESTIONS = 12
TRICKS = {
    "as claimed": lambda case: case.claim.tricks,
    "one fewer": lambda case: max(case.claim.tricks - 1, 0),
    "two fewer": lambda case: max(case.claim.tricks - 2, 0),
    "one more": lambda case: min(case.claim.tricks + 1, case.position.tricks_left),
    "the most": lambda case: case.position.tricks_left,
    "all but one": lambda case: case.position.tricks_left - 1,
    "play goes on": lambda case: None,
    **{f"always {n}": lambda case, n=n: min(n, case.position.tricks_left) for n in range(10)},
}


def guesses(paper):
    """The marks for each fixed answer: a rule for the tricks, a transfer where asked, and a paragraph."""
    earned = Counter()
    for part in (part for question in paper.questions for part in question.parts):
        marker = Marker(part.scheme.case, part.scheme.ruling, part.scheme.arguable)
        for (name, tricks), moved in product(TRICKS.items(), (0, 1, -1)):
            answer = Answer(tricks(marker.case), CHOICES[0], moved if marker.transfer_worth else 0)
            result = marker.mark(answer).result_marks
            for law in CHOICES:
                earned[name, moved, law] += result + marker.for_law(law)
    return earned


def main(number):
    papers, clock, processor = [], [], []
    for seed in range(number):
        begun = perf_counter(), process_time()
        papers += set_papers(QUESTIONS, str(seed), "en")
        exam_files(papers[-1:])
        clock.append(perf_counter() - begun[0])
        processor.append(process_time() - begun[1])
    report_guessing(papers)
    report_questions(papers)
    for name, seconds in (("by the clock", clock), ("of the processor", processor)):
        print(f"seconds a paper, {name:19} median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


def report_guessing(papers):
    earned = [guesses(paper) for paper in papers]
    parts = [sum(len(question.parts) for question in paper.questions) for paper in papers]
    print(f"{len(papers)} papers, {sum(parts)} rulings\nfixed answer                         Moodle  paper")
    for (name, moved, law), marks in sum(earned, Counter()).most_common(5):
        shares = (marks / sum(parts) / worth for worth in (OUT_OF, MARKS_A_PART))
        print(f"{f'{name}, transfer {moved}, {law}':36}", *(f"{share:6.1%}" for share in shares))
    luckiest = max(max(each.values()) / n for each, n in zip(earned, parts, strict=True))
    print(f"{'the best on any one paper':36} {luckiest / OUT_OF:6.1%} {luckiest / MARKS_A_PART:6.1%}")


def report_questions(papers):
    cases = [question.case for paper in papers for question in paper.questions]
    counts = {
        "with a statement": len([case for case in cases if case.claim.words or case.claim.line]),
        "with six or more cards": len([case for case in cases if case.position.tricks_left >= 6]),
        **Counter(f"claimed by {by.name}" for by in sorted(case.claim.by for case in cases)),
    }
    for name, count in counts.items():
        print(f"{name:36} {count / len(cases):6.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)

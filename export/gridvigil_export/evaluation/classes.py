"""A classifier's answers against the truth. An abstention is never right."""

from collections import Counter
from collections.abc import Collection, Iterable

from gridvigil.core.manifest import Rate


class Confusion:
    def __init__(self, truths_and_answers: Iterable[tuple[str, str | None]]) -> None:
        self.counts = Counter(truths_and_answers)

    def called(self, label: str, answer: str) -> Rate:
        return Rate(
            hits=self.counts[label, answer], total=sum(n for (t, _), n in self.counts.items() if t == label)
        )

    def recall(self, label: str) -> Rate:
        return self.called(label, label)

    def precision(self, label: str) -> Rate:
        return Rate(
            hits=self.counts[label, label], total=sum(n for (_, a), n in self.counts.items() if a == label)
        )

    def recalls(self, labels: Iterable[str]) -> dict[str, Rate]:
        """Of those labels that occur."""
        return {label: recall for label in labels if (recall := self.recall(label)).total}

    @property
    def accuracy(self) -> Rate:
        return Rate(hits=sum(n for (t, a), n in self.counts.items() if t == a), total=self.counts.total())

    def balanced(self, labels: Collection[str]) -> float:
        return sum(self.recall(label).value for label in labels) / len(labels)

"""Numbers that have been joined, directly or through others."""

from collections.abc import Iterable


class Groups:
    def __init__(self, count: int) -> None:
        self._parents = list(range(count))
        self._tags: dict[int, set[int]] = {}

    def __getitem__(self, number: int) -> int:
        """The number that stands for its group."""
        parents = self._parents
        while parents[number] != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    def keep_apart(self, numbers: Iterable[int], tag: int) -> None:
        """Groups that bear the same tag are never joined."""
        for number in numbers:
            self._tags.setdefault(self[number], set()).add(tag)

    def join(self, numbers: Iterable[int]) -> None:
        """To the group of the first."""
        roots = [self[number] for number in numbers]
        for root in roots[1:]:
            kept, added = (self._tags.get(each, set()) for each in (roots[0], root))
            if self[root] != roots[0] and kept.isdisjoint(added):
                self._parents[root] = roots[0]
                smaller, larger = sorted((kept, added), key=len)
                larger |= smaller
                self._tags[roots[0]] = larger

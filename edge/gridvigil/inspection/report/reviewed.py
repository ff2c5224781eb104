"""A run's record and its reviewers' decisions, put together. Every file of the report is made from this."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from gridvigil.core.sightings import short_id
from gridvigil.inspection.describing import counted
from gridvigil.inspection.record import Record
from gridvigil.inspection.report.comparison import Change, Comparison, compare
from gridvigil.inspection.report.coverage import TowerAccount, accounts
from gridvigil.inspection.report.decisions import SIGN_OFF, Decisions, SignOff
from gridvigil.inspection.report.duplicates import with_duplicates_merged
from gridvigil.inspection.report.verdicts import Judged, in_walking_order, judge, left_out

_NOUNS = {"damper": "damaged damper", "nest": "nest"}


@dataclass(frozen=True)
class Report:
    record: Record
    decisions: Decisions

    @cached_property
    def judged(self) -> list[Judged]:
        return in_walking_order(with_duplicates_merged(judge(self.record, self.decisions)))

    @cached_property
    def findings(self) -> list[Judged]:
        """Whatever their verdict, with the candidates that were accepted."""
        return [each for each in self.judged if not each.is_candidate]

    @cached_property
    def candidates(self) -> list[Judged]:
        return [each for each in self.judged if each.is_candidate]

    @cached_property
    def standing(self) -> list[Judged]:
        return [each for each in self.judged if each.stands]

    @cached_property
    def left_out(self) -> list[Judged]:
        return left_out(self.record, self.decisions)

    @property
    def checks_left_out(self) -> list[str]:
        return [check for check in _NOUNS if check not in self.record.checks]

    @cached_property
    def towers(self) -> list[TowerAccount]:
        return accounts(self.record, self.decisions, self.judged, self.left_out)

    @cached_property
    def compared(self) -> list[Comparison]:
        earlier = self.record.earlier
        return compare(earlier.defects, self.judged, self.towers, self.record.checks) if earlier else []

    @cached_property
    def changes(self) -> dict[str, Change]:
        return {each.now.id: each.change for each in self.compared if each.now}

    @cached_property
    def statuses(self) -> Counter[str]:
        return Counter(file.status for file in self.record.files if file.page == 1)

    @property
    def fingerprint(self) -> str:
        """Of what the work order asks a crew to do."""
        return short_id(
            sorted(
                (e.id, e.place.tower or "", e.title, e.priority, e.remark, e.verdict) for e in self.standing
            )
        )

    def defects_in_words(self) -> list[str]:
        counts = Counter(each.finding.check for each in self.standing)
        return [
            counted(counts[check], noun)
            if check in self.record.checks or counts[check]
            else f"{check}s not checked"
            for check, noun in _NOUNS.items()
        ]

    def files_in_words(self) -> str:
        ok, skipped, error = (self.statuses[status] for status in ("ok", "skipped", "error"))
        return (
            f"{counted(self.statuses.total(), 'file')}: {ok} checked, {skipped} skipped, {error} unreadable"
        )

    def review_in_words(self) -> str:
        verdicts = Counter(each.verdict for each in self.findings)
        reviewed = verdicts.total() - verdicts.pop("not reviewed", 0)
        words = f"{reviewed} of {counted(len(self.findings), 'finding')} reviewed"
        if verdicts:
            words += f" ({', '.join(f'{count} {verdict}' for verdict, count in sorted(verdicts.items()))})"
        waiting = sum(each.is_open for each in self.candidates)
        if waiting:
            words += f"; {counted(waiting, 'candidate')} to look at"
        return words + (f"; left out: {self.left_out_in_words()}" if self.left_out else "")

    def left_out_in_words(self) -> str:
        return f"{counted(len(self.left_out), 'unreviewed finding')} in pictures that the latest run lacks"

    def sign_off_in_words(self) -> str:
        signed = self.decisions.on(SIGN_OFF, SignOff)
        if not signed.by:
            return "Not signed off"
        words = f"signed off by {signed.by}, {signed.time}"
        return f"S{words[1:]}" if signed.work_order == self.fingerprint else f"Changed since it was {words}"

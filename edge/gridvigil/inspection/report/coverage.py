"""The account by tower: what was flown, what was found, and what to take again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from gridvigil.core.findings import Box
from gridvigil.inspection.describing import counted
from gridvigil.inspection.record import File, Flaw, ListedTower, Record, Subject, Visit, is_same_box
from gridvigil.inspection.report.decisions import Decisions, PhotoDecision
from gridvigil.inspection.report.verdicts import Judged
from gridvigil.inspection.tower_names import along_the_line

Status = Literal["defects", "no findings", "reshoot", "not flown"]


@dataclass
class TowerAccount:
    name: str
    listed: ListedTower | None = None
    photos: int = 0
    videos: int = 0
    fully_checked: int = 0
    judged: list[Judged] = field(default_factory=list)
    perhaps: list[Judged] = field(default_factory=list)
    """Standing defects that are put down to another tower, and may be at this one."""
    flaws: list[Flaw] = field(default_factory=list)
    shown_well: set[Subject] = field(default_factory=set)

    @property
    def defects(self) -> list[Judged]:
        return [each for each in self.judged if each.stands]

    @property
    def candidates(self) -> list[Judged]:
        return [each for each in self.judged if each.is_candidate and each.is_open]

    @property
    def reshoot(self) -> list[str]:
        """One poor picture is no reason to fly again if another shows the same kind of thing well."""
        return [flaw.words for flaw in self.flaws if flaw.subject not in self.shown_well]

    @property
    def is_flown(self) -> bool:
        return bool(self.photos or self.videos or (self.listed and self.listed.passed))

    @property
    def status(self) -> Status:
        if self.defects:
            return "defects"
        if self.reshoot:
            return "reshoot"
        return "no findings" if self.is_flown or self.judged else "not flown"


def reviewed_visits(file: File, decisions: Decisions) -> tuple[Visit, ...]:
    if not file.original or file.original.is_video:
        return file.visits
    decision = decisions.on(file.original.id, PhotoDecision)
    visits = file.visits
    if decision.tower:  # which settles where its copies belong, too
        visits = tuple(
            replace(v, tower=decision.tower) for v in visits if all(f.subject != "file" for f in v.flaws)
        )
    return visits


def _reviewed_flaws(flaws: list[Flaw], file: File, decision: PhotoDecision, settled: list[Box]) -> list[Flaw]:
    """What a person has said of a photo goes before the models' doubts. `settled` are judged findings."""
    unclear = [
        damper
        for damper in (file.dampers if decision.dampers is None else decision.dampers)
        if damper.label == "unknown" and not any(is_same_box(damper.box, box) for box in settled)
    ]
    if decision.checked_for:
        flaws = [flaw for flaw in flaws if flaw.subject == "file"]
    elif all(damper.is_judged for damper in unclear):
        flaws = [flaw for flaw in flaws if flaw.subject != "damper"]
    given_up = sum(damper.is_judged for damper in unclear)
    return flaws + [Flaw("finding", f"{counted(given_up, 'damper')} could not be judged")] * bool(given_up)


def accounts(
    record: Record, decisions: Decisions, judged: Sequence[Judged], left_out: Iterable[Judged]
) -> list[TowerAccount]:
    """Every tower that the list, a name or a reviewer speaks of. Last, if needed, one with no name."""
    by_name = {tower.name: TowerAccount(tower.name, tower) for tower in reversed(record.towers)}

    def account(name: str | None) -> TowerAccount:
        name = record.spelling.of(name) if name else ""
        return by_name.get(name) or by_name.setdefault(name, TowerAccount(name))

    settled = defaultdict[str, list[Box]](list)
    for view in (view for each in judged if not each.is_open for view in each.found.views):
        settled[view.photo].append(view.box)
    for file in record.files:
        photo = file.original.id if file.original else ""
        decision = decisions.on(photo, PhotoDecision)
        for visit in reviewed_visits(file, decisions):
            flaws = _reviewed_flaws(record.flaws_of(visit), file, decision, settled[photo])
            _count(account(visit.tower), file, replace(visit, flaws=tuple(flaws)), decision)
    for each in judged:
        account(each.place.tower).judged.append(each)
        if each.stands and each.place.or_tower:
            account(each.place.or_tower).perhaps.append(each)
        if each.verdict == "reshoot":
            words = f"{each.found.views[0].file}: {each.title} could not be judged"
            account(each.place.tower).flaws.append(Flaw("finding", words))
    for each in left_out:
        if (tower := by_name.get(each.place.tower or "")) and tower.is_flown:
            words = f"{each.found.views[0].file}: {each.title} was not reviewed, and the latest run lacks it"
            tower.flaws.append(Flaw("finding", words))
    return sorted(by_name.values(), key=lambda tower: along_the_line(tower.name))


def _count(tower: TowerAccount, file: File, visit: Visit, decision: PhotoDecision) -> None:
    if file.original and file.original.is_video:
        tower.videos += 1
    elif file.original or file.status == "ok":
        tower.photos += 1
        tower.fully_checked += bool(decision.checked_for)
    tower.flaws += [Flaw(flaw.subject, f"{file.name}: {flaw.words}") for flaw in visit.flaws]
    tower.shown_well.update(visit.shows_well)

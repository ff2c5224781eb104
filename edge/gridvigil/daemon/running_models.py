"""Keeps the running daemon on the installed models: a new one is swapped in, and out again if it fails."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf
from typing import Generic, Literal, TypeVar

from gridvigil.adapters.inference.installed_models import Choice, InstalledModels, pinned_bundle, tasks_of
from gridvigil.adapters.scada.payloads import ModelEvent, ModelHealth
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.model import Model
from gridvigil.core.site import Site
from gridvigil.daemon.journal import Journal

POLL_S = 1.0
TRIAL_S = 60.0
"""Short, because a power cut inside it cannot be told from a crash, and rolls back too."""
_In = TypeVar("_In")
_Out = TypeVar("_Out")
log = logging.getLogger(__name__)


@dataclass
class _Slot:
    model: Model
    choice: Choice
    trial_end_s: float = inf
    failure: str | None = None


class _Following(Generic[_In, _Out]):
    """A check or view that is built again, between two pictures, when its model has changed."""

    def __init__(self, slot: Callable[[], _Slot], build: Callable[[Model], Callable[[_In], _Out]]) -> None:
        self._slot, self._build = slot, build
        self._model = slot().model
        self._run = build(self._model)

    def __call__(self, picture: _In) -> _Out:
        slot = self._slot()
        try:
            if slot.model is not self._model:
                self._run, self._model = self._build(slot.model), slot.model
            return self._run(picture)
        except UnreadableError:
            raise
        except Exception as error:
            slot.failure = f"it failed on a picture ({type(error).__name__})"
            raise


class RunningModels:
    def __init__(self, site: Site, load_model: Callable[..., Model]) -> None:
        self._site, self._load_model = site, load_model
        self._installed = InstalledModels(site.state_dir)
        self._stopping, self._changing = threading.Event(), threading.Lock()
        self._untold: list[ModelEvent] = []
        self._on_disk: dict[str, Choice] = {}
        self._slots = {task: self._first_slot(task) for task in tasks_of(site)}

    def configure(self, site: Site) -> None:
        """Load what these settings need and is not running yet. If one fails, what runs stays."""
        with self._changing:
            before, on_disk, self._site = self._site, self._on_disk.copy(), site
            changed = [
                task
                for task in tasks_of(site)
                if task not in tasks_of(before)
                or (site.runtime, pinned_bundle(site, task)) != (before.runtime, pinned_bundle(before, task))
            ]
            try:
                self._end_trials(changed)
                self._slots = self._slots | {task: self._first_slot(task) for task in changed}
            except BaseException:
                self._site, self._on_disk = before, on_disk
                raise
            watched = (task for task in tasks_of(site) if not pinned_bundle(site, task))
            self._on_disk = {task: self._on_disk[task] for task in watched}

    def following(self, task: str, build: Callable[[Model], Callable[[_In], _Out]]) -> Callable[[_In], _Out]:
        return _Following(lambda: self._slots[task], build)

    def identity(self, task: str) -> str:
        return self._slots[task].model.identity

    def health(self) -> dict[str, ModelHealth]:
        return {
            task: {"identity": slot.model.identity, "variant": slot.model.variant}
            for task, slot in self._slots.items()
            if task in tasks_of(self._site)
        }

    def start(self, journal: Journal) -> None:
        threading.Thread(target=self._keep, args=[journal], name="models", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        self._end_trials(self._slots)

    def _end_trials(self, tasks: Iterable[str]) -> None:
        """So that the next start does not take them for cut short by a crash."""
        for task in tasks:
            if task in self._on_disk and (choice := self._slots[task].choice).trial:
                self._note(task, choice.with_trial("waiting"))

    def _first_slot(self, task: str) -> _Slot:
        if pinned_bundle(self._site, task):
            return _Slot(self._load(task, None), Choice())
        choice = self._on_disk[task] = self._installed.choice(task)
        if choice.trial == "running":
            return self._roll_back(task, choice, "the daemon died while it was on trial")
        return self._take_up(task, choice)

    def _take_up(self, task: str, choice: Choice) -> _Slot:
        if not choice.trial:
            return _Slot(self._load(task, choice.current), choice)
        self._note(task, choice.with_trial("running"))
        try:
            model = self._load(task, choice.current)
        except ConfigurationError as error:
            return self._roll_back(task, choice, str(error))
        self._announce("installed", task, model, None)
        return _Slot(model, choice, time.monotonic() + TRIAL_S)

    def _roll_back(self, task: str, choice: Choice, reason: str) -> _Slot:
        earlier = choice.rolling_back(reason)
        self._note(task, earlier)
        slot = _Slot(self._load(task, earlier.current), earlier)
        self._announce("rolled_back", task, slot.model, earlier.rolled_back)
        return slot

    def _load(self, task: str, which: str | None) -> Model:
        bundle = pinned_bundle(self._site, task) or self._installed.bundle(task, which)
        threads = 1 if task == "switch" else 0  # each camera's thread runs its own poles
        return self._load_model(task, runtime=self._site.runtime, bundle=bundle, threads=threads)

    def _note(self, task: str, choice: Choice) -> None:
        """Unless the user has chosen again meanwhile. On a full disk, it holds in memory all the same."""
        known = self._on_disk[task]
        try:
            if self._installed.change(task, lambda found: choice if found == known else found) == choice:
                self._on_disk[task] = choice
        except ConfigurationError as error:
            log.warning("%s", error)

    def _announce(
        self, state: Literal["installed", "rolled_back"], task: str, model: Model, reason: str | None
    ) -> None:
        log.warning("%s model: now %s%s", task, model.identity, f", in place of {reason}" if reason else "")
        self._untold.append(
            ModelEvent(
                kind="model",
                state=state,
                asset=self._site.site,
                task=task,
                identity=model.identity,
                reason=reason,
            )
        )

    def _keep(self, journal: Journal) -> None:
        complaints: dict[str, str] = {}
        while not self._stopping.wait(POLL_S):
            for task in list(self._on_disk):
                try:
                    with self._changing:
                        self._review(task)
                except ConfigurationError as error:
                    if complaints.get(task) != str(error):
                        log.error("%s; the running %s model stays", error, task)
                    complaints[task] = str(error)
            while self._untold:
                with journal.transaction() as transaction:
                    transaction.event(self._untold.pop(0))

    def _review(self, task: str) -> None:
        if task not in self._on_disk:
            return
        slot, choice = self._slots[task], self._installed.choice(task)
        if choice != self._on_disk[task]:
            self._on_disk[task] = choice
            self._slots[task] = self._take_up(task, choice)
            if not choice.trial:
                self._announce("rolled_back", task, self._slots[task].model, choice.rolled_back)
        elif slot.choice.trial and slot.failure:
            self._slots[task] = self._roll_back(task, slot.choice, slot.failure)
        elif slot.choice.trial and time.monotonic() >= slot.trial_end_s:
            slot.choice = slot.choice.with_trial(None)
            self._note(task, slot.choice)

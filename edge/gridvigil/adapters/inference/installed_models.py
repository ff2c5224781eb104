"""Model bundles installed on this box, and the choice between them: one small file a task."""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from gridvigil.adapters.inference.bundles import SHIPPED, bundle_id, read_manifest, verify_files
from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.manifest import MANIFEST_FILE
from gridvigil.core.site import Site

FORMAT = 1
BundleId = Annotated[str, Field(pattern=r"^[0-9a-f]+$")]


class Choice(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    current: BundleId | None = None
    """None is the shipped bundle."""
    previous: BundleId | None = None
    trial: Literal["waiting", "running"] | None = None
    """A daemon that finds `running` as it starts has died with this bundle."""
    rolled_back: str | None = None
    """Why the last one was given up."""

    def with_trial(self, trial: Literal["waiting", "running"] | None) -> "Choice":
        return self.model_copy(update={"trial": trial})

    def rolling_back(self, reason: str) -> "Choice":
        return Choice(current=self.previous, rolled_back=f"{self.current}: {reason}")


@dataclass(frozen=True)
class InstalledModels:
    state_dir: Path

    def choice(self, task: str) -> Choice:
        path = self._folder / f"{task}.json"
        try:
            choice = Choice.model_validate_json(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return Choice()
        except OSError as error:
            raise ConfigurationError(f"{path} cannot be read: {error.strerror}") from None
        except ValueError:
            raise ConfigurationError(f"{path} is damaged: delete it, and install the model again") from None
        if choice.format > FORMAT:
            raise ConfigurationError(f"{path} has format {choice.format}: it needs a newer gridvigil")
        return choice

    def bundle(self, task: str, which: str | None) -> Path:
        return self._folder / f"{task}-{which}" if which else SHIPPED / task

    def change(self, task: str, edit: Callable[[Choice], Choice]) -> Choice:
        with self._locked():
            return self._save(task, edit(self.choice(task)))

    def install(self, source: Path, try_out: Callable[[Path], None]) -> Choice:
        """Copy a bundle in, let `try_out` raise against the copy, and only then point at it."""
        manifest = read_manifest(source)
        verify_files(source, manifest)
        task, new = manifest.task, bundle_id(manifest)
        with self._locked():
            before, target = self.choice(task), self.bundle(task, new)
            try:
                target.mkdir(exist_ok=True)
                for name in (*manifest.sha256, MANIFEST_FILE):
                    replace_file(target / name, (source / name).read_bytes())
                try_out(target)
                if new == before.current:
                    return before
                # One that is still on trial is nothing to fall back on.
                previous = before.previous if before.trial else before.current
                return self._save(
                    task, Choice(current=new, previous=previous if previous != new else None, trial="waiting")
                )
            finally:
                self._drop_unused(task)

    @property
    def _folder(self) -> Path:
        return self.state_dir / "models"

    def _save(self, task: str, choice: Choice) -> Choice:
        replace_file(self._folder / f"{task}.json", choice.model_dump_json(indent=1).encode())
        return choice

    def _drop_unused(self, task: str) -> None:
        choice = self.choice(task)
        used = {self.bundle(task, which) for which in (choice.current, choice.previous)}
        for folder in set(self._folder.glob(f"{task}-*")) - used:
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = os.open(self._folder, os.O_RDONLY)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX)
                yield
            finally:
                os.close(lock)
        except OSError as error:
            raise ConfigurationError(f"{self._folder} cannot be written: {error.strerror}") from None


def pinned_bundle(site: Site, task: str) -> Path | None:
    return next((bundle for name, bundle in site.models.items() if name == task), None)


def bundle_in_use(site: Site, task: str) -> Path:
    """The one that the site file names, or else the installed one, or else the shipped one."""
    installed = InstalledModels(site.state_dir)
    return pinned_bundle(site, task) or installed.bundle(task, installed.choice(task).current)


def tasks_of(site: Site) -> list[str]:
    checks = [name for camera in site.cameras for name in camera.checks]
    return list(dict.fromkeys([*["switch"] * bool(site.switches), *checks]))

"""A recipe: the task, its networks and how long each trains."""

import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from gridvigil.core.errors import ConfigurationError

SHIPPED = Path(__file__).parent / "recipes"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def parse(cls, fields: dict[str, Any], where: str) -> Self:
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise ConfigurationError(f"{where}: {causes(error)}") from error


def causes(error: Exception) -> str:
    """On one line. A validation error names its first few keys."""
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5])


class Stage(Settings):
    """One network and its training."""

    backbone: str
    pretrained: bool = True
    input_size: tuple[PositiveInt, PositiveInt]
    steps: NonNegativeInt
    """With none, the network stays as `start_from` has it."""
    batch_size: PositiveInt
    learning_rate: PositiveFloat
    weight_decay: NonNegativeFloat = 0.02
    backbone_pace: PositiveFloat = 1.0
    """The backbone's share of the learning rate: at the full rate, a short run forgets its pretraining."""


class Recipe(Settings):
    task: str
    seed: NonNegativeInt = 1
    start_from: str | None = None
    """The bundle whose weights training starts from: "shipped", or a folder."""
    keep_thresholds: bool = True
    """Those of `start_from`, unless validation shows others to be better. A long run needs new ones."""
    int8: bool = True
    """Without it, the bundle holds only float graphs."""
    calibration_pictures: PositiveInt = 300
    networks: dict[str, Stage]
    options: dict[str, Any] = {}
    """The task's own settings, which it checks with a `Settings` class."""

    def stages(self, *names: str) -> list[Stage]:
        """The task's networks, which must be exactly these."""
        if set(self.networks) != set(names):
            raise ConfigurationError(f"networks: the {self.task} task takes {' and '.join(names)}")
        return [self.networks[name] for name in names]


def read_recipe(name_or_path: str) -> Recipe:
    return Recipe.parse(_fields(name_or_path, Path(), ()), name_or_path)


def _fields(name_or_path: str, folder: Path, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    """The recipe's keys, laid over those of the recipe that it `extends`."""
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.toml"))}
    path = shipped.get(name_or_path, folder / Path(name_or_path).expanduser())
    if not path.is_file():
        raise ConfigurationError(f"no recipe {name_or_path}: give a TOML file or one of {', '.join(shipped)}")
    if path.resolve() in extended_by:
        raise ConfigurationError(f"{path} extends itself")
    try:
        fields = tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise ConfigurationError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    except (OSError, RecursionError, ValueError) as error:
        raise ConfigurationError(f"{path}: {error}") from error
    if isinstance(start := fields.get("start_from"), str) and start != "shipped":
        fields["start_from"] = str((path.parent / Path(start).expanduser()).resolve())
    if "extends" not in fields:
        return fields
    return overlaid(_fields(str(fields.pop("extends")), path.parent, (*extended_by, path.resolve())), fields)


def overlaid(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; any other value replaces the base's."""
    return base | {
        key: overlaid(base[key], new) if isinstance(new, dict) and isinstance(base.get(key), dict) else new
        for key, new in changes.items()
    }

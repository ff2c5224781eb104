"""What both commands share: logs on stderr, and failures as a message and an exit status."""

import logging
import sys
from typing import Annotated, Any

import typer

from gridvigil.core.errors import ConfigurationError, RefusedError

_EXTRAS = {"amqtt": "demo", "hat": "iec104", "onnxruntime": "onnx"} | dict.fromkeys(
    ("moderngl", "onnx", "safetensors", "timm", "torch", "torchvision", "yaml"), "export"
)
_EXTRAS |= dict.fromkeys(("pymavlink", "pymodbus", "serial"), "bridge")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"gridvigil {version('gridvigil')}")
        raise typer.Exit


def _common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


class Application(typer.Typer):
    def __init__(self, summary: str) -> None:
        # Typer's own tracebacks can print local variables, and those can hold passwords.
        super().__init__(
            help=summary, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
        )
        self.callback()(_common_options)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
        logging.getLogger("gridvigil").setLevel(logging.INFO)
        try:
            return super().__call__(*args, **kwargs)
        except (ConfigurationError, RefusedError) as error:
            typer.echo(f"error: {error}", err=True)
            sys.exit(1 if isinstance(error, RefusedError) else 2)
        except ModuleNotFoundError as error:
            if not (extra := _EXTRAS.get((error.name or "").partition(".")[0])):
                raise
            typer.echo(
                f'error: this needs {error.name}: in the checkout, run pip install ".[{extra}]"', err=True
            )
            sys.exit(2)

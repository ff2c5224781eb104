"""`gridvigil schemas`: the JSON Schemas of the MQTT payloads."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gridvigil.core.errors import ConfigurationError


def schemas(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the files go.")]) -> None:
    """Write a JSON Schema for each MQTT payload and command."""
    from gridvigil.adapters.scada.payloads import json_schemas

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, schema in json_schemas().items():
            path = folder / f"{name}.schema.json"
            path.write_text(json.dumps(schema, indent=1) + "\n")
            typer.echo(path)
    except OSError as error:
        raise ConfigurationError(f"{error.filename} cannot be written: {error.strerror}") from None

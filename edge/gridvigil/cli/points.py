"""`gridvigil points`: what a SCADA engineer has to map."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def points(
    site_file: Annotated[Path, typer.Argument(metavar="SITE.toml", help="The site's settings.")],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line, in place of CSV.")] = False,
) -> None:
    """Write the site's point list: each point's place in MQTT, Sparkplug, IEC 104 and Modbus."""
    from gridvigil.adapters.csv_text import BOM, csv_line
    from gridvigil.adapters.scada.point_list import point_list
    from gridvigil.adapters.site_file import load_site

    rows = point_list(load_site(site_file))
    if as_json:
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    else:
        text = csv_line(list(rows[0])) + "".join(csv_line(list(row.values())) for row in rows)
        text = text if text.isascii() else BOM + text  # spreadsheets need it, and some importers trip over it
    sys.stdout.buffer.write(text.encode())

"""`gridvigil drawing`: a single-line diagram as data."""

import os
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gridvigil.core.errors import ConfigurationError, RefusedError, UnreadableError

if TYPE_CHECKING:
    from gridvigil.drawing.diagram import Drawing

JSON_FILE, OVERLAY_FILE, SITE_FILE = "drawing.json", "drawing.svg", "site.toml"


def drawing(
    file: Annotated[str, typer.Argument(metavar="FILE", help="PNG, JPEG, TIFF or PDF.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print symbols, lines and nets as JSON.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write the JSON, an SVG overlay and a starter site.toml."),
    ] = None,
    page: Annotated[int, typer.Option(min=1, help="Of a PDF or a TIFF.")] = 1,
    ocr: Annotated[bool, typer.Option(help="Read names from the picture, with the ocr extra.")] = True,
    runtime: Annotated[
        Literal["openvino", "onnx"] | None, typer.Option(help="Default: OpenVINO, or on ARM64 ONNX Runtime.")
    ] = None,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="Your own bundle.")] = None,
) -> None:
    """Read a single-line diagram: its symbols, their names and how they are joined."""
    from concurrent.futures import ThreadPoolExecutor

    from gridvigil.adapters.inference import ocr as optical
    from gridvigil.adapters.inference.bundles import load_model
    from gridvigil.adapters.media.drawing_files import open_page
    from gridvigil.drawing.ink import Ink
    from gridvigil.drawing.overlay import backdrop_jpeg
    from gridvigil.drawing.reader import DrawingReader

    if out and (kept := [name for name in (SITE_FILE, JSON_FILE) if (out / name).exists()]):
        # Either may have been corrected by hand, and the site file refers to the JSON's ids.
        raise ConfigurationError(f"--out: {out / kept[0]} exists and is not replaced: choose another folder")
    shown = os.fsencode(file).decode(errors="replace")
    try:
        with ThreadPoolExecutor(1) as loader:
            loading = loader.submit(load_model, "drawing", runtime=runtime, bundle=model)
            sheet, pages = open_page(Path(file), page)
            ink, texts, backdrop = Ink(sheet), sheet.texts, backdrop_jpeg(sheet) if out else b""
            del sheet  # the largest thing in memory
        reader = DrawingReader(
            loading.result(), optical.recognise if ocr and optical.is_installed() else None
        )
        read = reader(ink, texts).model_copy(update={"file": shown, "page": page})
    except UnreadableError as error:
        raise RefusedError(f"{shown}: {error}") from error
    typer.echo(read.model_dump_json() if as_json else _summary(read))
    if pages > 1:
        typer.echo(f"This is page {page} of {pages}: choose another with --page.", err=True)
    if ocr and not optical.is_installed() and not any(symbol.name for symbol in read.symbols):
        typer.echo('To read names from the picture: in the checkout, run pip install ".[ocr]"', err=True)
    if out:
        _write(out, read, backdrop)


def _summary(read: "Drawing") -> str:
    rows = []
    for label, count in Counter(symbol.label for symbol in read.symbols).most_common():
        names = [symbol.name for symbol in read.symbols if symbol.label == label and symbol.name]
        rows.append(f"{count:5} {label:22} {', '.join(names[:6])}{' ...' * (len(names) > 6)}".rstrip())
    buses, pairs = sum(net.bus for net in read.nets), len(read.earthing_pairs())
    totals = (
        f"symbols: {len(read.symbols)}, nets: {len(read.nets)}, buses: {buses}, possible interlocks: {pairs}"
    )
    return "\n".join([*rows, totals])


def _write(folder: Path, read: "Drawing", backdrop: bytes) -> None:
    from gridvigil.adapters.storage.atomic import replace_file
    from gridvigil.drawing.overlay import overlay_svg
    from gridvigil.drawing.starter import starter_site

    try:
        folder.mkdir(parents=True, exist_ok=True)
        replace_file(folder / OVERLAY_FILE, overlay_svg(read, backdrop))
        replace_file(folder / JSON_FILE, read.model_dump_json(indent=1).encode())
        replace_file(folder / SITE_FILE, starter_site(read, Path(read.file).stem, JSON_FILE).encode())
    except OSError as error:
        raise ConfigurationError(f"--out: {folder}: {error.strerror}") from error
    typer.echo(
        f"Wrote {JSON_FILE}, {SITE_FILE} and, to check in a browser, {folder / OVERLAY_FILE}", err=True
    )

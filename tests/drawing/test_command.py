"""`gridvigil drawing`, from a file to a site that loads."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from defusedxml import ElementTree
from PIL import Image

from gridvigil.adapters.interlocks import check_interlocks
from gridvigil.adapters.site_file import load_site, parse_site
from gridvigil.cli.main import app
from gridvigil.drawing.bays import with_whole_names
from gridvigil.drawing.diagram import Drawing, Net, Symbol, Terminal
from gridvigil.drawing.overlay import overlay_svg
from gridvigil.drawing.starter import starter_site
from support.plotted_bay import NETS, nets_by_name, pdf_bytes, picture
from support.tracing import addresses, strace


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            app(["drawing", "--no-ocr", *map(str, arguments)])
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_starter_file_loads_once_it_is_filled_in(run, tmp_path):
    (tmp_path / "北站.pdf").write_bytes(pdf_bytes())
    status, out, _ = run(tmp_path / "北站.pdf", "--json", "--out", tmp_path / "site")
    assert status == 0
    assert json.loads(out) == json.loads((tmp_path / "site/drawing.json").read_text())
    path = tmp_path / "site/site.toml"
    text = path.read_text().replace('host = ""', 'host = "127.0.0.1"')
    path.write_text(text := text.replace('source = ""', 'source = "rtsp://127.0.0.1/bay"'))
    assert not any(pair.approved for pair in load_site(path, unfinished=True).interlocks)

    text = text.replace("regions = []", "regions = [[0, 0, 1, 1]]")
    path.write_text(text := text.replace("approved = false", "approved = true"))
    site = load_site(path)
    check_interlocks(site)
    assert site.site == "北站"
    assert [{s.name for s in camera.switches} for camera in site.cameras] == [
        {"QS1", "QS2", "QE1", "QE2", "QS3"},
    ]
    assert {(p.earthing_switch, p.disconnector) for p in site.interlocks} == {("QE1", "QS1"), ("QE2", "QS2")}

    status, _, err = run(tmp_path / "北站.pdf", "--out", tmp_path / "site")
    assert (status, path.read_text()) == (2, text)
    assert "is not replaced" in err


def test_names_are_read_from_a_picture_without_the_network(tmp_path):
    picture(2).save(tmp_path / "bay.png")
    command = [Path(sys.executable).with_name("gridvigil"), "drawing", "--json", tmp_path / "bay.png"]
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    done = subprocess.run([*strace(tmp_path / "calls"), *command], capture_output=True, text=True, env=env)
    said = [line for line in done.stderr.splitlines() if "sums can saturate" not in line]  # on older CPUs
    assert (done.returncode, said) == (0, [])
    assert nets_by_name(Drawing.model_validate_json(done.stdout)) == NETS
    assert not addresses(tmp_path / "calls")


def test_pages_are_chosen_and_counted(run, tmp_path):
    (tmp_path / "set.pdf").write_bytes(pdf_bytes(pages=2))
    Image.new("RGB", (99, 99)).save(tmp_path / "set.tif", save_all=True, append_images=[picture(2)])
    for path in (tmp_path / "set.pdf", tmp_path / "set.tif"):
        _, out, err = run(path)
        assert "symbols: 0," in out
        assert "page 1 of 2" in err
        assert "symbols: 12," in run(path, "--page", 2)[1]
        assert run(path, "--page", 3)[0] == 2


def cut_short(path, kind):
    picture(1).save(path, kind)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (Path.mkdir, "not a file"),
        (os.mkfifo, "not a file"),
        (Path.touch, "empty"),
        (lambda path: path.write_bytes(b"AC1032" + bytes(99)), "plot the sheet to PDF"),
        (lambda path: path.write_bytes(pdf_bytes()[:200]), "PDF is damaged"),
        (lambda path: cut_short(path, "PNG"), "ends early"),
        (lambda path: cut_short(path, "JPEG"), "ends early"),
        (lambda path: cut_short(path, "TIFF"), "ends early"),
        (lambda path: Image.new("1", (30_001, 20)).save(path, "PNG"), "beyond the limits"),
    ],
)
def test_an_unreadable_file_is_explained(run, tmp_path, make, cause):
    make(tmp_path / "sheet")
    status, out, err = run(tmp_path / "sheet", "--json")
    assert (status, out) == (1, "")
    assert cause in err


def switches(*names):
    symbols = [
        Symbol(
            id=f"S{rank}",
            label="disconnector" if rank else "earthing_switch",
            score=1,
            box=(0, 0, 9, 9),
            name=name,
            terminals=[Terminal(id=f"S{rank}.1", point=(0, 0))],
        )
        for rank, name in enumerate(names)
    ]
    net = Net(id="N1", terminals=[symbol.terminals[0].id for symbol in symbols])
    return Drawing(width=9, height=9, symbols=symbols, nets=[net])


def test_awkward_names_stay_text_and_become_unique(tmp_path):
    drawing = switches('</text><b>"1\\', "QS1", "qs1", None, "(S3)", "#1主变", *[None] * 70)
    text = starter_site(drawing, "..", "drawing.json").replace('""\n', '"x"\n')
    assert len(parse_site(text, tmp_path, unfinished=True).switches) == 76
    assert len(tomllib.loads(text)["interlocks"]) == 75
    assert 'ES </text><b>"1\\' in ElementTree.fromstring(overlay_svg(drawing, b"")).itertext()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer gridvigil"),
        ({"nets": [{"id": "N1", "terminals": ["S9.1"]}]}, "which no symbol has"),
        ({"nets": [{"id": "N1", "terminals": ["S0.1"]}] * 2}, "listed 2 times"),
    ],
)
def test_a_newer_or_wrongly_edited_drawing_is_refused(change, cause):
    with pytest.raises(ValueError, match=cause):
        Drawing.model_validate(switches("QE1", "QS1").model_dump() | change)


def feeders(*bays):
    """Each bay, a breaker's name and its earthing switch's, hangs on one bus."""
    symbols, nets = [], [Net(id="bus", terminals=[f"B{rank}.1" for rank in range(len(bays))], bus=True)]
    for rank, names in enumerate(bays):
        for id_, label, name in zip(
            (f"B{rank}", f"E{rank}"), ("breaker", "earthing_switch"), names, strict=True
        ):
            ends = [Terminal(id=f"{id_}.{end}", point=(0, 0)) for end in (1, 2)]
            symbols.append(Symbol(id=id_, label=label, score=1, box=(0, 0, 9, 9), name=name, terminals=ends))
        nets.append(Net(id=f"N{rank}", terminals=[f"B{rank}.2", f"E{rank}.1"]))
    return Drawing(width=9, height=9, symbols=symbols, nets=nets)


def test_a_name_that_every_bay_repeats_takes_its_breaker_s():
    drawing = with_whole_names(
        feeders(("301", "-D3"), ("302", "D3"), ("303", None), (None, "D3"), ("305", "QE5"))
    )
    assert [(s.name, s.written) for s in drawing.symbols[1:4:2]] == [("301-D3", "-D3"), ("302-D3", "D3")]
    (camera,) = tomllib.loads(starter_site(drawing, "x", "drawing.json"))["cameras"]
    assert [switch["name"] for switch in camera["switches"]] == ["301-D3", "302-D3", "303 (E2)", "D3", "QE5"]


def test_doubtful_switches_and_their_interlocks_are_commented_out():
    sure = switches("QE1", "QS1", "QS2")
    symbols = [*sure.symbols[:2], sure.symbols[2].model_copy(update={"score": 0.6})]
    symbols.append(Symbol(id="S9", label="disconnector", score=1, box=(0, 0, 9, 9), name="legend"))
    text = starter_site(sure.model_copy(update={"symbols": symbols}), "x", "drawing.json")
    for content, names in (
        (text, ["QS1"]),
        (re.sub(r"(?m)^# (?=\[\[|\w+ = )", "", text), ["QS1", "QS2", "legend"]),
    ):
        site = tomllib.loads(content)
        assert [switch["name"] for switch in site["cameras"][0]["switches"]] == ["QE1", *names]
        assert [pair["disconnector"] for pair in site["interlocks"]] == names[:2]


def test_a_shared_earth_is_no_reason_for_an_interlock():
    drawing = switches("QE1", "QS1")
    earthed = drawing.model_copy(update={"nets": (drawing.nets[0].model_copy(update={"earthed": True}),)})
    assert (len(drawing.earthing_pairs()), earthed.earthing_pairs()) == (1, [])


@pytest.mark.parametrize(("between", "pairs"), [("current_transformer", 1), ("breaker", 0)])
def test_only_a_current_transformer_leaves_a_conductor_whole(between, pairs):
    ends = [Terminal(id=f"S2.{rank}", point=(0, 0)) for rank in (1, 2)]
    middle = Symbol(id="S2", label=between, score=1, box=(0, 0, 9, 9), terminals=ends)
    nets = [Net(id="N1", terminals=["S0.1", "S2.1"]), Net(id="N2", terminals=["S2.2", "S1.1"])]
    drawing = Drawing(width=9, height=9, symbols=[*switches("QE1", "QS1").symbols, middle], nets=nets)
    assert len(drawing.earthing_pairs()) == pairs

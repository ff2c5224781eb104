"""The command's contract: a line for every file, exit statuses, and resuming."""

import os
import sqlite3
from contextlib import closing

import cv2
import pytest
from PIL import Image

from gridvigil.adapters.inference.bundles import SHIPPED
from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.inspection.finished_files import FinishedFiles
from gridvigil_export.rendering.cards import write_photo, write_video
from support.painted_flights import DoubtingNestCheck, paint, picture, pose, reported, rows, run

NEST = encode_jpeg(picture(("nest", 320, 180)), 95)


def test_every_file_on_a_card_is_accounted_for(inspect, card, monkeypatch):
    files = {
        "DCIM/北线 #1/DJI_0001.JPG": (NEST, "ok"),
        "DCIM/北线 #1/DJI_0002.JPG": (NEST[:3000], "error"),
        "DCIM/北线 #1/._DJI_0001.JPG": (b"\0\5\x16\7", "skipped"),
        "DCIM/DJI_20260101120000_0003_T.MP4": (b"", "skipped"),
        "DCIM/DJI_0004.MP4": (b"\0" * 99, "error"),
        "DCIM/DJI_0004.SRT": (b"", "skipped"),
        "DCIM/DJI_0005.DNG": (b"II*\0", "error"),
        "MISC/THM/DJI_0004.THM": (NEST, "skipped"),
        os.fsdecode("塔.jpg".encode("gbk")): (NEST, "ok"),
        "empty.jpg": (b"", "error"),
        "recovered": (NEST, "ok"),
        "notes.txt": (b"wind", "skipped"),
        "one pixel.png": (cv2.imencode(".png", picture()[:1, :1])[1].tobytes(), "ok"),
    }
    for name, (content, _) in files.items():
        (card / name).parent.mkdir(parents=True, exist_ok=True)
        (card / name).write_bytes(content)
    (card / "DCIM/loop").symlink_to(card)
    (card / "dangling.jpg").symlink_to("gone")
    os.mkfifo(card / "pipe.jpg")
    monkeypatch.chdir(card.parent)
    expected = {f"./card/{name}": status for name, (_, status) in files.items()}
    expected |= {"./card/dangling.jpg": "error", "./card/pipe.jpg": "skipped", "absent.jpg": "error"}
    for _ in range(2):  # the second run finds the report on the card
        lines = inspect(
            "--json", "./card/", "absent.jpg", "--report", "card/report", "--annotate", "card/drawn"
        )
        assert sorted((line["file"], line["status"]) for line in lines) == sorted(expected.items())
    assert inspect.status == 1
    assert all(line["reason"] and line["findings"] == [] for line in lines if line["status"] != "ok")
    assert "16 of 16 files" in inspect.err
    assert len(reported(card / "report")) == 1  # three copies of one picture
    assert len(list((card / "drawn").iterdir())) == 4


def test_a_photos_line_is_as_the_contract_has_it(inspect, card):
    cv2.imwrite(str(card / "a.png"), picture(("damaged", 100, 50)))
    finding = {
        "check": "damper",
        "label": "damaged",
        "score": 0.9,
        "box": [88, 45, 112, 55],
        "defect": "missing_head",
    }
    line = {"file": str(card / "a.png"), "status": "ok", "width": 640, "height": 360, "findings": [finding]}
    assert inspect("--check", " Damper, nest", "--json", card / "a.png") == [line]
    assert inspect.status == 0


def test_real_dji_files(inspect, formats):
    lines = {
        line["file"].rpartition("/")[2]: line
        for line in inspect("--json", "--check", "scene", formats / "dji_jpeg")
    }
    assert len(lines) == len(list((formats / "dji_jpeg").iterdir()))
    assert sum("thermal" in line.get("reason", "") for line in lines.values()) == 5
    beach, laser = lines["brighton_DJI_0025.JPG"], lines["H20N_DJI_0006_R.JPG"]
    assert (beach["width"], beach["height"], len(beach["findings"]), inspect.status) == (4000, 2250, 1, 0)
    assert laser["laser_target"]["bearing_deg"] == pytest.approx(-106.6, abs=0.15)
    assert (laser["aircraft"]["longitude"], laser["laser_target"]["longitude"]) == (114.007268, 114.0066452)


def test_the_table_lists_each_defect_once_and_no_name_reaches_the_terminal_raw(inspect, card, tmp_path):
    for number, name in enumerate(("a.jpg", "b\033[2J.jpg")):
        write_photo(card / name, picture(("nest", 320, 180), seed=number), pose(time_s=number))
    (card / "c.jpg").write_bytes(encode_jpeg(picture()))
    (tmp_path / "towers.csv").write_text("tower,lat,lon\nT7,30.5001,114.3\n")
    inspect("--check", "nest", card, "--towers", tmp_path / "towers.csv")
    assert [row.split()[0] for row in inspect.out.splitlines() if row] == [
        "FINDING",
        "nest",
        "nest",
        "nothing",
        "DEFECTS,",
        "nest",
    ]
    assert "tower T7, at 30.5001" in inspect.out
    assert "\033" not in inspect.out


def test_a_check_that_fails_on_one_file_costs_only_that_file(inspect, card):
    for name, size in (("a.jpg", 8), ("b.jpg", 16)):
        (card / name).write_bytes(encode_jpeg(picture()[:size, :size]))
    inspect.checks["nest"] = lambda photo: [][: 1 // (photo.width - 8)]
    assert [line["status"] for line in inspect("--json", card)] == ["error", "ok"]


def test_an_interrupted_run_resumes_to_the_same_report(inspect, card, tmp_path):
    for number in range(12):
        write_photo(
            card / f"{number:02}.jpg",
            picture(("nest", 320, 180))[:, : 600 + number],
            pose(200 * (number // 2)),
        )
    write_video(card / "00.mp4", [picture(("damaged", 99, 99))] * 4, 4)
    whole = inspect("--json", card, "--report", tmp_path / "whole")
    find, widths = inspect.checks["nest"], []

    def interrupt(photo):
        if photo.width >= 608 and photo.width != 640:
            raise KeyboardInterrupt
        return find(photo)

    inspect.checks["nest"] = interrupt
    assert len(inspect("--json", card, "--report", tmp_path / "report")) == 9
    assert (inspect.status, "resume" in inspect.err) == (130, True)
    inspect.checks["nest"] = lambda photo: widths.append(photo.width) or find(photo)
    assert inspect("--json", card, "--report", tmp_path / "report") == whole
    assert sorted(widths) == [608, 609, 610, 611]
    assert reported(tmp_path / "report") == reported(tmp_path / "whole")
    assert len(reported(tmp_path / "report")) == 7

    (card / "03.jpg").write_bytes(NEST[:3000])
    assert inspect("--json", card, "--report", tmp_path / "report")[4]["status"] == "error"


def test_a_report_folder_is_never_taken_from_anyone(inspect, card, tmp_path):
    def refusal(folder):
        inspect(card, "--report", folder)
        assert inspect.status == 2
        return inspect.err

    (tmp_path / "findings.csv").write_text("mine")
    assert "findings.csv would be lost" in refusal(tmp_path)
    assert "also an input" in refusal(card)
    assert "findings.csv" in refusal(tmp_path / "findings.csv")
    with closing(FinishedFiles(tmp_path / "report")):
        assert "another run" in refusal(tmp_path / "report")
    with closing(sqlite3.connect(tmp_path / "report/progress.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "newer gridvigil" in refusal(tmp_path / "report")
    (tmp_path / "report/progress.sqlite").write_bytes(b"noise" * 999)
    assert "delete it" in refusal(tmp_path / "report")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--check", "nests"], "no check is called 'nests'"),
        (["--check", ","], "at least one"),
        (["--check", "nest", "--region", "all"], "needs --check switch"),
        (["--check", "switch", "--region", "5,5,1,9"], "X0 < X1"),
        (["--check", "nest", "--model", SHIPPED / "switch"], "is for switch"),
        (["--model", "absent"], "not a model bundle"),
        (["--towers", "absent.csv"], "No such file"),
    ],
)
def test_bad_usage_exits_2_before_any_output(capsys, arguments, cause):
    status, out, err = run(capsys, *arguments, "a.jpg")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("region", "expected"),
    [
        ("all", "0,0,640,360"),
        ("10,20,900,200", "10,20,640,200"),
        ("0.5,0,1,0.5", "320,0,640,180"),
        ("700,0,800,9", "outside"),
    ],
)
def test_a_region_gives_exactly_one_switch_finding(capsys, card, region, expected):
    (card / "a.jpg").write_bytes(NEST)
    _, out, _ = run(capsys, "--check", "switch", "--region", region, "--model", SHIPPED / "switch", card)
    [row] = out.splitlines()[1:]
    assert expected in row


def test_annotated_pictures_show_the_box(inspect, card, tmp_path):
    (card / "a.jpg").write_bytes(encode_jpeg(picture(("intact", 320, 180))))
    inspect("--check", "damper", card, "--annotate", tmp_path / "drawn")
    [drawn] = (tmp_path / "drawn").iterdir()
    blue, green, red = read_photo(drawn).pixels()[180, 301].tolist()
    assert green > max(blue, red) + 25


def test_what_gridvigil_wrote_on_a_card_is_not_inspected(inspect, card, tmp_path):
    paint(card / "a.jpg", ("nest", 320, 180))
    inspect(card, "--report", card / "first", "--annotate", card / "drawn")
    lines = inspect("--json", card, "--report", tmp_path / "second")
    assert [line["status"] for line in lines] == ["ok", "skipped"]
    assert len(reported(tmp_path / "second")) == 1


@pytest.mark.parametrize("left", [None, "empty", "notes.txt"])
def test_a_run_that_checks_nothing_fails_and_leaves_the_report(inspect, card, tmp_path, left):
    paint(card / "a.jpg", ("nest", 320, 180))
    inspect(card, "--report", report := tmp_path / "report")
    before = {path: path.read_bytes() for path in report.glob("*.*") if path.suffix != ".sqlite"}
    card.rename(tmp_path / "unplugged")
    if left:
        card.mkdir()
    if left == "notes.txt":
        (card / left).write_text("wind")
    inspect(card, "--report", report)
    assert (inspect.status, "nothing was checked" in inspect.err) == (1, True)
    assert {path: path.read_bytes() for path in before} == before


def test_every_page_of_a_tiff_is_checked(inspect, card, tmp_path):
    first, second = (Image.fromarray(picture(*patches)[..., ::-1]) for patches in ([], [("nest", 320, 180)]))
    first.save(card / "a.tif", save_all=True, append_images=[second])
    for _ in range(2):  # the second run resumes
        [line] = inspect("--json", "--check", "nest", card, "--report", tmp_path / "report")
        assert (line["pages"], [finding["page"] for finding in line["findings"]]) == (2, [2])
    assert reported(tmp_path / "report")[0]["file"].endswith("a.tif, page 2")


def test_candidates_are_listed_apart_from_findings(inspect, card, tmp_path):
    inspect.checks["nest"] = DoubtingNestCheck()
    paint(card / "a.jpg", ("twigs", 100, 100), ("nest", 320, 180))
    frames = [
        picture(("twigs", 100, 100), ("nest" if n % 2 else "twigs", 320, 180), seed=1) for n in range(8)
    ]
    write_video(card / "b.mp4", frames, 4)
    for line in inspect("--json", "--check", "nest", card, "--report", tmp_path / "report"):
        assert [[one["box"][0] for one in line[key]] for key in ("findings", "candidates")] == [[296], [76]]
    assert [len(rows(tmp_path / "report" / name)) for name in ("findings.csv", "candidates.csv")] == [2, 2]
    assert "2 candidates not yet looked at" in (tmp_path / "report/work-order.html").read_text("utf-8")

import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import RefusedError
from gridvigil_export.preparing.discovery import Files
from gridvigil_export.preparing.kinds import KINDS
from gridvigil_export.preparing.prepare import Choices, Preparation
from gridvigil_export.preparing.problems import Problems
from support.labelled_sets import (
    BOXES,
    WRITERS,
    save_photo,
    scenery,
    voc_text,
    write,
    write_photos,
    write_yolo,
)
from support.paths import FAULTS, FORMATS, needs_faults, needs_formats


def read(folder, kind="damper", **choices):
    """Each photo's labels and boxes, and the problems as the user sees them."""
    preparation = Preparation(KINDS[kind], [folder], Choices(**choices))
    labels = {s.picture.path.name: [(m.label, m.box) for m in s.marks] for s in preparation.samples()}
    return labels, "\n".join(preparation.problems.lines())


def one_photo(folder, boxes, size=(320, 240)):
    save_photo(folder / "a.jpg", scenery(0))
    write(folder / "a.xml", voc_text("a.jpg", boxes, size))
    return folder


@pytest.mark.parametrize("writer", WRITERS)
def test_every_format_gives_the_same_labels_even_saved_on_windows(tmp_path, writer):
    write_photos(tmp_path, 2, writer, [(f"{label.title()}", box) for label, box in BOXES])
    expected = ({"tower.0.jpg": BOXES, "tower.1.jpg": BOXES}, "")
    assert read(tmp_path) == expected
    for path in (path for path in tmp_path.rglob("*.*") if path.suffix != ".jpg"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "images/tower.1.jpg").rename(tmp_path / "images/TOWER.1.JPG")
    write(tmp_path / "__MACOSX/images/._tower.0.jpg", "litter")
    assert read(tmp_path) == ({"tower.0.jpg": BOXES, "TOWER.1.JPG": BOXES}, "")


def test_a_voc_size_of_zero_gives_way_to_the_photos_own_with_a_warning(tmp_path):
    labels, report = read(one_photo(tmp_path, BOXES, size=(0, 0)))
    assert labels == {"a.jpg": BOXES}
    assert report.startswith("warning (1): the label gives no size")


def test_boxes_follow_a_photo_that_was_resized_after_labelling(tmp_path):
    labels, report = read(one_photo(tmp_path, [("intact", (80, 120, 240, 184))], size=(640, 480)))
    assert labels == {"a.jpg": BOXES[:1]}
    assert "resized" in report


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("as_stored", [False, True])
def test_a_box_lands_on_its_object_however_exif_turns_the_photo(tmp_path, orientation, as_stored):
    stored, exif = np.zeros((240, 320, 3), np.uint8), Image.Exif()
    stored[20:50, 30:110], exif[ExifTags.Base.Orientation] = 255, orientation
    upright = read_photo(save_photo(tmp_path / "a.jpg", stored, exif)).pixels()

    def bright_box(pixels):
        rows, columns = np.nonzero(pixels[..., 1] > 128)
        return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1

    shown = stored if as_stored else upright
    write(tmp_path / "a.xml", voc_text("a.jpg", [("intact", bright_box(shown))], shown.shape[1::-1]))
    # Only where the sizes cannot tell does the user have to.
    labels, report = read(tmp_path, boxes_as_stored=as_stored and orientation < 5)
    assert labels == {"a.jpg": [("intact", bright_box(upright))]}
    assert ("--boxes-as-stored" in report) == (orientation in (2, 3, 4) and not as_stored)


def test_unknown_classes_are_listed_and_then_renamed(tmp_path):
    names = ["OK", "\uff2dissing head", "防振锤", "tower", "Blurred"]
    one_photo(tmp_path, [(name, (10, 40 * i, 90, 40 * i + 30)) for i, name in enumerate(names)])
    with pytest.raises(RefusedError, match=r"(?s)blurred=NEW.*ok=NEW.*tower=NEW.*防振锤=NEW"):
        read(tmp_path)
    choices = Choices(renames=["ok=Intact", "防振锤=damaged", "TOWER=drop", "blurred=ignore"])
    (sample,) = Preparation(KINDS["damper"], [tmp_path], choices).samples()
    assert [(m.label, m.defect, m.ignored) for m in sample.marks] == [
        ("intact", None, False),
        ("damaged", "missing_head", False),
        ("damaged", None, False),
        ("ignore", None, True),
    ]


@pytest.mark.parametrize(
    ("boxes", "kept", "message"),
    [
        ([BOXES[0], BOXES[0]], BOXES[:1], "drawn twice"),
        ([BOXES[0], ("intact", (5, 5, 5, 6))], BOXES[:1], "stray click"),
        ([("intact", (280, 10, 340, 40))], [("intact", (280, 10, 320, 40))], "past the edge"),
        ([BOXES[0], ("damaged", BOXES[0][1])], None, "two classes"),
        ([("intact", (400, 10, 460, 40))], None, "outside its photo"),
        ([("intact", (0.1, 0.2, 0.4, 0.5))], None, "in fractions"),
        ([("intact", ("12,5", 10, 60, 40))], None, "xmin is '12,5'"),
        ([("intact", ("nan", 10, 60, 40))], None, "not pairs of coordinates"),
    ],
)
def test_a_faulty_box_is_mended_with_a_warning_or_is_an_error(tmp_path, boxes, kept, message):
    labels, report = read(one_photo(tmp_path, boxes))
    assert labels.get("a.jpg") == kept
    assert message in report
    assert ("error" in report.replace(str(tmp_path), "")) == (kept is None)


def test_one_run_reports_every_problem_with_its_file(tmp_path):
    write_photos(tmp_path, 6)
    photos, files = (sorted((tmp_path / folder).iterdir()) for folder in ("images", "Annotations"))
    photos[0].unlink()
    photos[1].write_bytes(photos[1].read_bytes()[:3000])
    files[2].write_text("<annotation><obj")
    files[3].write_text(voc_text(photos[3].name, BOXES, (500, 200)))
    shutil.copy(photos[4], tmp_path / "copy.jpg")
    write(tmp_path / "copy.xml", voc_text("copy.jpg", BOXES[:1]))
    labels, report = read(tmp_path)
    assert list(labels) == [photos[5].name]
    for cause, file in [
        ("photo is missing", files[0]),
        ("photo cannot be read", photos[1]),
        ("label file cannot be read", files[2]),
        ("another shape", files[3]),
        ("labelled twice, differently", files[4]),
    ]:
        assert str(file) in report.partition(cause)[2].splitlines()[1]


def test_photos_without_labels_count_as_empty_only_when_asked_and_never_for_a_broken_file(tmp_path):
    save_photo(one_photo(tmp_path, BOXES) / "b.jpg", scenery(1))
    labels, report = read(tmp_path)
    assert list(labels) == ["a.jpg"]
    assert "b.jpg" in report
    assert read(tmp_path, unlabelled_are_empty=True) == ({"a.jpg": BOXES, "b.jpg": []}, "")
    write(tmp_path / "b.xml", "<annotation>")
    with pytest.raises(RefusedError):
        read(tmp_path, unlabelled_are_empty=True)


@pytest.mark.parametrize("writer", WRITERS)
def test_flights_that_reuse_a_file_name_keep_their_own_labels(tmp_path, writer):
    for index, flight in enumerate(("north", "south")):
        save_photo(tmp_path / flight / "images/DJI_0001.JPG", scenery(index))
        writer(tmp_path / flight, {"DJI_0001.JPG": [BOXES[index]]})
    samples = Preparation(KINDS["damper"], [tmp_path], Choices()).samples()
    assert {s.picture.path.parts[-3]: s.marks[0].label for s in samples} == {
        "north": "intact",
        "south": "damaged",
    }


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("1 0.125 0.25 0.375 0.25 0.25 0.5", [("intact", (40, 60, 120, 120))]),
        ("", []),
        ("1 80 76 80 32", "not pixels"),
        ("2 0.5 0.5 0.1 0.1", "class 2 is not in the list"),
        ("1 0.5 0.5 0.1", "not 4 values"),
        *(
            (f"1 0.5 0.375 0.25 0.25 {more}", [("intact", (120, 60, 200, 120))])
            for more in ("0.93", "3", "0.93 1", "0.93 17")  # a confidence, a track's number, and both
        ),
        ("1 0.125 0.25 0.375 0.25 0.25 0.5 0.9 4", [("intact", (40, 60, 120, 120))]),
    ],
)
def test_yolo_polygons_empty_files_and_mistakes(tmp_path, line, outcome):
    write_photos(tmp_path, 1, write_yolo)
    write(tmp_path / "labels/tower.0.txt", line)
    labels, report = read(tmp_path)
    assert outcome in report if isinstance(outcome, str) else labels == {"tower.0.jpg": outcome}


def test_whole_pictures_take_their_class_from_folders_flags_and_tags(tmp_path):
    for index, name in enumerate(["Open/day/a.jpg", "shut/b.png", "flagged/c.jpg", "tagged/d.jpg"]):
        save_photo(tmp_path / name, scenery(index))
    write(tmp_path / "flagged/c.json", json.dumps({"shapes": [], "flags": {"open": False, "closed": True}}))
    write(tmp_path / "cvat.xml", '<annotations><image name="d.jpg"><tag label="open"/></image></annotations>')
    labels, report = read(tmp_path, "switch", renames=["shut=closed"])
    classes = {name: marks[0][0] for name, marks in labels.items()}
    assert (classes, report) == ({"a.jpg": "open", "b.png": "closed", "c.jpg": "closed", "d.jpg": "open"}, "")


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["circle", "a.jpg", ""]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(
            st.sampled_from(["id", "label", "points", "shape_type", "bbox", "file_name"]), inner
        )
    ),
    max_leaves=12,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(value=JSON, keys=st.sampled_from([["shapes"], ["images", "annotations", "categories"]]))
def test_json_of_any_shape_is_read_or_reported(tmp_path_factory, value, keys):
    path = write(tmp_path_factory.getbasetemp() / "any.json", json.dumps(dict.fromkeys(keys, [value])))  # noqa: RUF024
    problems = Problems()
    assert bool(Files([path]).entries(problems)) != bool(problems.errors)


@needs_formats
@pytest.mark.parametrize(
    ("name", "photos", "index", "label", "box"),
    [
        ("voc/raccoon-1.xml", 1, 0, "raccoon", (81, 88, 522, 408)),
        ("voc/raccoon-12.xml", 1, 0, "raccoon", (28, 21, 126, 181)),
        ("voc/raccoon-117.xml", 1, 1, "raccoon", (342, 101, 570, 297)),
        ("labelme/bbox_2011_000003.json", 1, 1, "person", (365, 83, 500, 333)),
        ("labelme/polygons_2011_000003.json", 1, 1, "person", (365, 87, 500, 338)),
        ("labelme/primitives.json", 1, 1, "circle", (144, 33, 246, 135)),
        ("cvat/images_project.xml", 6, 0, "label1", (0, 2, 4, 4)),
        ("cvat/images_task.xml", 2, 0, "label1", (0, 2, 4, 4)),
        ("cvat/video_tracks.xml", 3, 0, "II", (3, 4, 10, 5)),
        ("coco/instances_val.json", 1, 1, "b", (0, 0, 1, 9)),
        ("coco/labelme_export.json", 3, 0, "person", (191, 107, 314, 328)),
    ],
)
def test_files_from_the_real_tools(name, photos, index, label, box):
    problems = Problems()
    entries = Files([FORMATS / name]).entries(problems)
    assert (len(entries), problems.lines()) == (photos, [])
    assert entries[0].shapes[index].label == label
    assert entries[0].shapes[index].box == pytest.approx(box, abs=1)


@needs_formats
def test_flags_crowds_and_ended_tracks_from_the_real_tools():
    flags, crowd, video = (
        Files([FORMATS / name]).entries(Problems())
        for name in ("labelme/flags_0001.json", "coco/instances_val.json", "cvat/video_tracks.xml")
    )
    assert flags[0].tags == ["cat"]
    assert [shape.ignored for shape in crowd[0].shapes] == [False, True]
    assert [(e.photo_name, len(e.shapes)) for e in video] == [
        (f"frame_0000{n}", c) for n, c in ((10, 2), (13, 1), (16, 0))
    ]
    assert len({entry.group for entry in video}) == 1


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_labels_as_a_chinese_windows_saves_them(tmp_path, writer, encoding):
    box = BOXES[0][1]
    write_photos(tmp_path, 1, writer, [("NEST", box)])
    for path in tmp_path.rglob("*"):
        if path.is_file() and path.suffix != ".jpg":
            path.write_bytes(path.read_text("utf-8").replace("NEST", "鸟巢").encode(encoding))
    labels, report = read(tmp_path, "nest", renames=["鸟巢=nest"])
    assert labels == {"tower.0.jpg": [("nest", box)]}
    assert ("save it as UTF-8" in report) == (encoding == "gbk")


@needs_faults
@pytest.mark.parametrize(
    ("folder", "box"), [("yolo-track-id", (128, 66, 192, 114)), ("labelme-gbk", (130, 68, 188, 112))]
)
def test_labels_that_users_have_reported(folder, box):
    labels, _ = read(FAULTS / "labels" / folder, "nest", renames=["鸟巢=nest"])
    assert labels == {"a.jpg": [("nest", pytest.approx(box))]}

import json
import shutil
from collections import Counter

import cv2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from typer.testing import CliRunner

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil_export.cli import app
from gridvigil_export.preparing.labels import read_class_folders, read_coco
from gridvigil_export.preparing.record import fingerprint
from gridvigil_export.preparing.splitting import PHOTOS, deal
from support.labelled_sets import BOXES, save_photo, scenery, voc_text, write, write_photos


def prepare(folder, *options, kind="damper"):
    arguments = ["prepare", kind, str(folder), "--data", str(folder / "data"), *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def add(folder, name, pixels, exif=None, boxes=BOXES):
    photo = save_photo(folder / name, pixels, exif)
    write(photo.with_suffix(".xml"), voc_text(photo.name, boxes, pixels.shape[1::-1]))


def placed(folder):
    """The split and group of each photo, read back as the tasks read them."""
    files = (path for path in (folder / "data/dampers").iterdir() if path.stem != "prepared")
    return {photo.path.name: (file.stem, photo.group) for file in files for photo in read_coco(file)}


def test_the_set_reads_back_as_the_tasks_read_it(tmp_path):
    result = prepare(write_photos(tmp_path, 10), "--test", "0.1")
    assert Counter(split for split, _ in placed(tmp_path).values()) == {"train": 7, "val": 2, "test": 1}
    assert result.stdout.splitlines()[1].split() == ["train", "7", "7", "7", "7"]
    for photo in read_coco(tmp_path / "data/dampers/val.json"):
        assert photo.path.is_file()
        assert [(mark.label, mark.box) for mark in photo.marks] == BOXES


def test_look_alikes_share_a_group_and_strangers_with_one_watermark_do_not(tmp_path):
    for index in range(5):
        view = scenery(index, 560, 420)
        copies = {
            "plain": view[:360, :480],
            "mirrored": view[:360, :480],
            "shifted": view[60:, 80:],
            "nearer and darker": cv2.resize(view[40:310, 50:410], (480, 360)) // 2,
        }
        for name, pixels in copies.items():
            stamped = cv2.putText(pixels.copy(), "2026-03-14 GRID", (10, 345), 0, 0.9, (255, 255, 255), 2)
            add(tmp_path, f"{name} {index}.jpg", stamped[:, ::-1] if name == "mirrored" else stamped)
    prepare(tmp_path)
    assert len({(name[-5], *where) for name, where in placed(tmp_path).items()}) == 5
    assert len(set(placed(tmp_path).values())) == 5


def test_photos_taken_at_one_tower_share_a_group_and_a_line_of_them_does_not(tmp_path):
    for index, north_m in enumerate([0, 25, 50, 75, 300, 310]):
        exif = Image.Exif()
        exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (31, 10, north_m / 30.9), 3: "W", 4: (100, 0, 0)}
        add(tmp_path, f"{index}.jpg", scenery(index), exif)
    prepare(tmp_path)
    groups = [group for _, (_, group) in sorted(placed(tmp_path).items())]
    assert groups[::2] == groups[1::2]
    assert len(set(groups)) == 3


def test_a_pattern_groups_by_path(tmp_path):
    for index in range(6):
        add(tmp_path, f"T{index // 2}_{index}.jpg", scenery(index))
    prepare(tmp_path, "--group-by", r"T(\d+)_")
    assert len({(name[:2], *where) for name, where in placed(tmp_path).items()}) == 3


def test_the_users_own_split_stands_except_for_a_leak(tmp_path):
    for index, split in enumerate(["train", "train", "valid", "valid", "valid"]):
        add(tmp_path, f"{split}/{index}.jpg", scenery(index))
    add(tmp_path, "valid/leak.jpg", scenery(0) // 2)
    result = prepare(tmp_path)
    assert [split for _, (split, _) in sorted(placed(tmp_path).items())] == ["train"] * 2 + ["val"] * 3 + [
        "train"
    ]
    assert "were in different splits" in result.stderr


def test_photos_keep_their_split_when_more_arrive_and_training_notices(tmp_path):
    prepare(write_photos(tmp_path, 6))
    before, labels = placed(tmp_path), fingerprint(tmp_path / "data", "damper")
    prepare(tmp_path)
    assert fingerprint(tmp_path / "data", "damper") == labels
    prepare(write_photos(tmp_path, 16), "--val", "0.5")
    after = placed(tmp_path)
    assert all(after[name][0] == split for name, (split, _) in before.items())
    assert Counter(split for split, _ in after.values()) == {"train": 8, "val": 8}
    assert fingerprint(tmp_path / "data", "damper") != labels


def test_errors_stop_it_unless_they_are_skipped(tmp_path):
    (write_photos(tmp_path, 4) / "images/tower.0.jpg").unlink()
    with pytest.raises(RefusedError, match="--skip-bad"):
        prepare(tmp_path)
    assert not (tmp_path / "data").exists()
    assert "tower.0.xml" in prepare(tmp_path, "--skip-bad").stderr
    assert len(placed(tmp_path)) == 3


def test_one_view_cannot_be_split(tmp_path):
    for index in range(3):
        add(tmp_path, f"{index}.jpg", scenery(0) // (index + 1))
    with pytest.raises(RefusedError, match="3 photos form 1 group"):
        prepare(tmp_path)


def test_nothing_of_the_users_is_replaced(tmp_path):
    prepare(write_photos(tmp_path, 3))
    notes = write(tmp_path / "data/dampers/notes.md", "mine")
    with pytest.raises(ConfigurationError, match=r"did not write .*notes\.md"):
        prepare(tmp_path)
    assert notes.read_text() == "mine"


def test_boxed_poles_become_class_folders_of_crops(tmp_path):
    write_photos(tmp_path, 4, boxes=[("Open", BOXES[0][1]), ("CLOSED", BOXES[1][1])])
    prepare(tmp_path, kind="switch")
    crops = read_class_folders(tmp_path / "data/switches/train", ("open", "closed"))
    sizes = Counter((label, read_photo(path).pixels().shape[:2]) for path, label in crops)
    assert sizes == {("open", (32, 80)): 3, ("closed", (24, 64)): 3}


def test_one_coco_file_anywhere_brings_its_groups_defects_and_empty_photos(tmp_path):
    photos = [save_photo(tmp_path / "card" / f"{index}.jpg", scenery(index)) for index in range(6)]
    images = [{"id": i, "file_name": str(path), "group": f"tower {i // 2}"} for i, path in enumerate(photos)]
    box = {"category_id": 1, "bbox": [10, 10, 60, 30], "defect": "drooping"}
    fields = {"images": images, "annotations": [{"image_id": i, **box} for i in (0, 2, 4)]}
    write(
        tmp_path / "review/labels.json", json.dumps(fields | {"categories": [{"id": 1, "name": "damaged"}]})
    )
    prepare(tmp_path / "review")
    shutil.copytree(tmp_path / "review/data", tmp_path / "other/data")
    val = read_coco(tmp_path / "other/data/dampers/val.json")
    assert [[mark.defect for mark in photo.marks] for photo in val] == [["drooping"], []]
    assert all(photo.path.is_file() for photo in val)


GROUP = st.builds(
    lambda photos, intact, damaged: +Counter({PHOTOS: photos, "intact": intact, "damaged": damaged}),
    st.integers(1, 6),
    st.integers(0, 9),
    st.sampled_from([0, 0, 0, 1, 3]),
)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.lists(GROUP, min_size=30, max_size=60))
def test_dealing_comes_near_the_shares_and_gives_both_splits_the_rare_class(groups):
    splits = deal(groups, {}, {"train": 0.8, "val": 0.2, "test": 0})
    val = sum((group for group, split in zip(groups, splits, strict=True) if split == "val"), Counter())
    everything = sum(groups, Counter())
    assert "test" not in splits
    assert 0.08 < val[PHOTOS] / everything[PHOTOS] < 0.35
    if sum("damaged" in group for group in groups) > 1:
        assert 0 < val["damaged"] < everything["damaged"]

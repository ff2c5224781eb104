"""Small drawn photos, with their labels written as each labelling tool writes them."""

import json
from xml.sax.saxutils import escape, quoteattr

import cv2
import numpy as np
from PIL import Image

WIDTH, HEIGHT = 320, 240
BOXES = [("intact", (40, 60, 120, 92)), ("damaged", (180, 150, 244, 174))]


def scenery(seed, width=WIDTH, height=HEIGHT):
    """No two seeds look alike."""
    rng = np.random.default_rng(seed)
    pixels = cv2.resize(rng.integers(40, 220, (5, 6, 3), np.uint8), (width, height))
    for _ in range(width * height // 900):
        corners = rng.uniform(0, (width, height)) + rng.normal(0, 12, (3, 2))
        cv2.fillPoly(pixels, [corners.astype(np.int32)], rng.integers(0, 255, 3).tolist(), cv2.LINE_AA)
    return pixels


def save_photo(path, pixels, exif=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels[..., ::-1]).save(path, quality=90, exif=exif or Image.Exif())
    return path


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def voc_text(name, boxes, size=(WIDTH, HEIGHT)):
    objects = "".join(
        f"<object><name>{escape(label)}</name><difficult>0</difficult><bndbox><xmin>{x0}</xmin><ymin>{y0}</ymin>"
        f"<xmax>{x1}</xmax><ymax>{y1}</ymax></bndbox></object>"
        for label, (x0, y0, x1, y1) in boxes
    )
    sizes = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation><filename>{escape(name)}</filename>{sizes}{objects}</annotation>"


def write_voc(folder, labels):
    for name, boxes in labels.items():
        write((folder / "Annotations" / name).with_suffix(".xml"), voc_text(name, boxes))


def write_coco(folder, labels):
    names = sorted({label for boxes in labels.values() for label, _ in boxes})
    images = [{"id": i, "file_name": name, "width": WIDTH, "height": HEIGHT} for i, name in enumerate(labels)]
    annotations = [
        {"image_id": index, "category_id": names.index(label), "bbox": [x0, y0, x1 - x0, y1 - y0]}
        for index, boxes in enumerate(labels.values())
        for label, (x0, y0, x1, y1) in boxes
    ]
    categories = [{"id": index, "name": name} for index, name in enumerate(names)]
    fields = {"images": images, "annotations": annotations, "categories": categories}
    write(folder / "annotations" / "instances_default.json", json.dumps(fields))


def write_yolo(folder, labels):
    names = sorted({label for boxes in labels.values() for label, _ in boxes})
    write(folder / "data.yaml", f"names: {json.dumps(names)}\n")
    for name, boxes in labels.items():
        lines = (
            f"{names.index(label)} {(x0 + x1) / 2 / WIDTH} {(y0 + y1) / 2 / HEIGHT} "
            f"{(x1 - x0) / WIDTH} {(y1 - y0) / HEIGHT}\n"
            for label, (x0, y0, x1, y1) in boxes
        )
        write((folder / "labels" / name).with_suffix(".txt"), "".join(lines))


def write_labelme(folder, labels):
    for name, boxes in labels.items():
        shapes = [  # dragged from the lower right corner
            {"label": label, "points": [box[2:], box[:2]], "shape_type": "rectangle"} for label, box in boxes
        ]
        fields = {
            "shapes": shapes,
            "imagePath": f"..\\images\\{name}",
            "imageWidth": WIDTH,
            "imageHeight": HEIGHT,
        }
        write((folder / "json" / name).with_suffix(".json"), json.dumps(fields))


def write_cvat(folder, labels):
    images = "".join(
        f'<image name={quoteattr(name)} width="{WIDTH}" height="{HEIGHT}">'
        + "".join(f'<box label="{n}" xtl="{a}" ytl="{b}" xbr="{c}" ybr="{d}"/>' for n, (a, b, c, d) in boxes)
        + "</image>"
        for name, boxes in labels.items()
    )
    write(folder / "annotations.xml", f"<annotations>{images}</annotations>")


WRITERS = [write_voc, write_coco, write_yolo, write_labelme, write_cvat]


def write_photos(folder, count, writer=write_voc, boxes=BOXES):
    labels = {f"tower.{index}.jpg": boxes for index in range(count)}
    for index, name in enumerate(labels):
        save_photo(folder / "images" / name, scenery(index))
    writer(folder, labels)
    return folder

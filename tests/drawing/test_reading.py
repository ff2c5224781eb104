"""The shipped model on one station, however it was saved, coloured or scanned."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.drawing_files import open_page
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.names import attach_names
from gridvigil.drawing.page import Page, Text
from gridvigil.drawing.reader import DrawingReader
from gridvigil_export.tasks.drawings.damage import with_impulses
from gridvigil_export.tasks.drawings.scoring import connections, findings_of, pooled
from gridvigil_export.tasks.drawings.sheets import generate_sheet
from support.plotted_bay import HEIGHT, NETS, PLACES, WIDTH, nets_by_name, pdf_bytes, picture


@pytest.fixture(scope="module")
def reader():
    return DrawingReader(load_model("drawing"))


def read(reader, path):
    page, _ = open_page(path)
    return reader(Ink(page), page.texts)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def transparent(image, colour):
    clear = Image.new("RGBA", image.size, colour)
    clear.putalpha(ImageOps.invert(image.convert("L")))
    return saved(clear, "PNG")


def lying_down(image, kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.rotate(90, expand=True), kind, exif=exif)


def shaded(image):
    return Image.fromarray((np.asarray(image) * np.linspace(0.55, 1, image.width)[:, None]).astype(np.uint8))


FILES = {
    "one-pixel lines": lambda: saved(picture(1), "PNG"),
    "600 dpi": lambda: saved(picture(8), "PNG"),
    "poor JPEG": lambda: saved(picture(2), "JPEG", quality=40),
    "CMYK": lambda: saved(picture(2).convert("CMYK"), "JPEG"),
    "fax": lambda: saved(picture(3).convert("1", dither=Image.Dither.NONE), "TIFF", compression="group4"),
    "palette": lambda: saved(picture(2).quantize(8), "PNG"),
    "16 bits": lambda: saved(Image.fromarray(np.asarray(picture(2).convert("L")) * np.uint16(257)), "PNG"),
    "12 bits": lambda: saved(Image.fromarray(np.asarray(picture(2).convert("L")) * np.uint16(16)), "TIFF"),
    "floats": lambda: saved(Image.fromarray(np.asarray(picture(2).convert("L")) / np.float32(255)), "TIFF"),
    "yellow on white": lambda: saved(ImageOps.colorize(picture(2).convert("L"), "yellow", "white"), "PNG"),
    "red on black": lambda: saved(ImageOps.colorize(picture(2).convert("L"), "red", "black"), "PNG"),
    "black on nothing": lambda: transparent(picture(2), "black"),
    "white on nothing": lambda: transparent(picture(2), "white"),
    "turned by EXIF": lambda: lying_down(picture(2), "JPEG"),
    "turned TIFF": lambda: lying_down(picture(2), "TIFF"),
    "shaded": lambda: saved(shaded(picture(2)), "JPEG"),
    "speckled": lambda: saved(Image.fromarray(with_impulses(np.array(picture(1.3)), 0.02, 1)), "PNG"),
    "scanned to PDF": lambda: saved(picture(2), "PDF", resolution=144),
}


def assert_is_the_bay(drawing, move=lambda point: point):
    names = {}
    for name, (label, *place) in PLACES.items():
        x, y = move(np.array(place) * (drawing.width / WIDTH, drawing.height / HEIGHT))
        (symbol,) = [s for s in drawing.symbols if s.box[0] < x < s.box[2] and s.box[1] < y < s.box[3]]
        assert symbol.label == label, name
        names[symbol.id] = name
    assert len(drawing.symbols) == len(PLACES) + 4
    assert nets_by_name(drawing, names) == NETS


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_gives_the_same_station(reader, tmp_path, kind):
    (tmp_path / "sheet").write_bytes(FILES[kind]())
    assert_is_the_bay(read(reader, tmp_path / "sheet"))


@pytest.mark.parametrize("angle_deg", [-5, 0.4, 2])
def test_a_skewed_scan_is_read_in_its_own_pixels(reader, angle_deg):
    pixels = np.array(picture(2))
    turn = cv2.getRotationMatrix2D((WIDTH, HEIGHT), angle_deg, 1)
    skewed = cv2.warpAffine(pixels, turn, pixels.shape[1::-1], borderValue=(255, 255, 255))
    assert_is_the_bay(reader(Ink(Page.of(skewed))), lambda point: turn @ (*point, 1))


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_pdf_s_own_text_names_the_devices(reader, tmp_path, rotation):
    (tmp_path / "bay.pdf").write_bytes(pdf_bytes(rotation))
    drawing = read(reader, tmp_path / "bay.pdf")
    assert nets_by_name(drawing) == NETS
    assert sum(net.bus for net in drawing.nets) == 1
    assert {(e.name, d.name) for e, d in drawing.earthing_pairs()} == {("QE1", "QS1"), ("QE2", "QS2")}


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize("is_shx", [False, True], ids=["spaced", "in comments"])
def test_names_are_whole_and_come_from_autocad_s_comments_too(reader, tmp_path, rotation, is_shx):
    def spaced(name):
        return f"{name[:-1]} 0{name[-1]}"

    (tmp_path / "bay.pdf").write_bytes(pdf_bytes(rotation, spell=None if is_shx else spaced))
    names = {symbol.name for symbol in read(reader, tmp_path / "bay.pdf").symbols}
    assert names == {None, *map(str if is_shx else spaced, PLACES)}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("QS 1 630 A", "QS 1"),
        ("110 kV 101 - 1", "101 - 1"),
        ("QS1 GW4-126", "QS1"),
        ("E01 QB1", "E01 QB1"),
        ("QS 1 A", "QS 1 A"),
        ("Disconnector number 1011 faces north", "1011"),
        ("1250 A", None),
    ],
)
def test_a_name_is_told_from_the_rest_of_its_line(line, name):
    words = [Text(word, (30, 5, 60, 15), rank > 0) for rank, word in enumerate(line.split())]
    assert attach_names(np.float32([[0, 0, 20, 20]]), ["disconnector"], words) == [name]


@pytest.mark.parametrize("level", [0, 255])
def test_a_blank_sheet_holds_nothing(reader, level):
    drawing = reader(Ink(Page.of(np.full((40, 900), level, np.uint8))))
    assert (drawing.symbols, drawing.lines, drawing.nets) == ((), (), ())


@pytest.mark.parametrize("family", ["gb", "iec", "ansi", "powsybl"])
def test_generated_stations_are_read(reader, family):
    sheet = generate_sheet("regression", sizes=(1.3, 1.3), family=family, clean=True)
    drawing = reader(Ink(Page.of(sheet.pixels)))
    assert pooled([(findings_of(drawing), sheet.marks)], {mark.label for mark in sheet.marks}).f1 > 0.95
    assert min(rate.value for rate in connections([(drawing, sheet)])) > 0.9

"""Lines, crossings and names, with the symbols given."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.drawing.groups import Groups
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.lines import skew_deg, without_lines
from gridvigil.drawing.names import attach_names
from gridvigil.drawing.page import Page, Text
from gridvigil.drawing.wiring import Wiring
from gridvigil_export.tasks.drawings.damage import with_impulses

LEFT, RIGHT, TOP, BOTTOM = (30, 150), (230, 150), (150, 30), (150, 270)
CROSS = [[LEFT, RIGHT], [TOP, BOTTOM]]
BREAKERS = dict.fromkeys((LEFT, RIGHT, TOP, BOTTOM), "breaker")
APART, JOINED = {frozenset((LEFT, RIGHT)), frozenset((TOP, BOTTOM))}, {frozenset(BREAKERS)}


def boxes(middles, reach=13):
    return np.array([(x - reach, y - reach, x + reach, y + reach) for x, y in middles], np.float32).reshape(
        -1, 4
    )


def wired(paths, symbols, buses=(), dots=(), hops=()):
    dark = np.zeros((420, 420), np.uint8)
    for lines, width in ((paths, 1), (buses, 5)):
        cv2.polylines(dark, [np.array(path) for path in lines], False, 255, width)
    return Wiring(dark, boxes(symbols), list(symbols.values()), boxes(dots, 8), boxes(hops, 8))


def nets(paths, symbols, **more):
    places, members = list(symbols), wired(paths, symbols, **more).members().values()
    return {frozenset(places[symbol] for symbol in net) for net in members if len(net) > 1}


def test_a_plain_crossing_joins_nothing_and_a_dot_joins_all():
    assert nets(CROSS, BREAKERS) == APART
    assert nets(CROSS, BREAKERS, dots=[(150, 150)]) == JOINED


def test_where_other_wires_hop_a_plain_crossing_is_a_junction():
    hop = [[(350, 250), (350, 342), (357, 346), (357, 354), (350, 358), (350, 410)], [(280, 350), (410, 350)]]
    ends = dict.fromkeys([(350, 250), (280, 350), (350, 400), (400, 350)], "breaker")
    hopped = {frozenset([(350, 250), (350, 400)]), frozenset([(280, 350), (400, 350)])}
    assert nets(CROSS + hop, BREAKERS | ends, hops=[(350, 350)]) == JOINED | hopped


def test_a_crossing_straight_to_an_earthing_switch_is_a_junction():
    assert nets(CROSS, BREAKERS | {RIGHT: "earthing_switch"}) == JOINED


def test_a_line_passes_a_bus_but_opposite_feeders_join_it():
    tap, bus = [(60, 150), (60, 250)], [[(20, 150), (300, 150)]]
    passing = {TOP: "load", BOTTOM: "disconnector", (60, 250): "disconnector"}
    assert nets([CROSS[1], tap], passing, buses=bus) == {frozenset((TOP, BOTTOM))}
    assert nets([CROSS[1], tap], passing | {TOP: "disconnector"}, buses=bus) == {frozenset(passing)}


def test_a_disconnector_on_a_crossing_joins_bus_to_feeder():
    symbols = {(150, 150): "disconnector", (250, 150): "disconnector", BOTTOM: "breaker"}
    found = nets([CROSS[1], [(250, 150), (250, 250)]], symbols, buses=[[(20, 150), (330, 150)]])
    assert found == {frozenset([(150, 150), (250, 150)]), frozenset([(150, 150), BOTTOM])}


@pytest.mark.parametrize(
    "paths",
    [
        [[(x, 150), (x + 14, 150)] for x in range(30, 230, 21)],
        [[LEFT, (70, 150), (130, 90), (230, 90), RIGHT]],
    ],
    ids=["dashed", "slanted"],
)
def test_broken_and_slanted_wires_conduct(paths):
    assert nets(paths, {LEFT: "breaker", RIGHT: "breaker"}) == {frozenset((LEFT, RIGHT))}


def test_two_sections_of_a_bus_stay_apart():
    taps = {(60, 250): "breaker", (100, 250): "breaker", (240, 250): "breaker", (280, 250): "breaker"}
    sections = [[(20, 150), (150, 150)], [(164, 150), (320, 150)]]
    assert len(nets([[(x, 150), (x, y)] for x, y in taps], taps, buses=sections)) == 2


BORDER = [(5, 5), (414, 5), (414, 414), (5, 414), (5, 5)]
TAPS = {(100, 250): "breaker", (200, 250): "breaker", (300, 250): "breaker"}


def feeders(from_y):
    return [[(x, from_y), (x, y)] for x, y in TAPS]


def test_feeders_that_run_out_to_the_border_are_not_joined_by_it():
    assert nets(feeders(414), TAPS, buses=[BORDER]) == set()


def test_a_wire_that_touches_the_title_block_does_not_make_it_a_bus():
    block = [[(250, 414), (250, 340), (414, 340)], [(250, 380), (414, 380)], [(330, 340), (330, 414)]]
    wiring = wired(feeders(340)[2:], TAPS, buses=[BORDER, *block])
    assert [wiring.nets[bus] in wiring.members() for bus in wiring.buses] == [False] * 8


@pytest.mark.parametrize(
    "bus",
    [[(5, 150), (414, 150)], [(50, 150), (350, 150), (350, 80), (50, 80), (50, 150)]],
    ids=["from border to border", "a ring"],
)
def test_a_bus_without_loose_ends_still_joins_its_feeders(bus):
    assert nets([BORDER, *feeders(150)], TAPS, buses=[bus]) == {frozenset(TAPS)}


def test_a_bus_as_thick_as_a_breaker_joins_its_feeders():
    bar = [[(50, y), (350, y)] for y in range(130, 152)]
    assert nets(bar + feeders(150), TAPS) == {frozenset(TAPS)}


def test_earth_makes_an_earthing_switch():
    symbols = {LEFT: "breaker", (130, 150): "disconnector", RIGHT: "earth"}
    assert wired([CROSS[0]], symbols).labels[1] == "earthing_switch"
    symbols |= {(130, 150): "earthing_switch", RIGHT: "load"}
    assert wired([CROSS[0]], symbols).labels[1] == "disconnector"


def test_names_go_to_the_devices_that_they_fit():
    words = [
        ("QS1", 100, 123),
        ("QF1", 100, 127),
        ("110kV", 230, 100),
        ("5 0 1 1", 330, 100),
        ("7", 430, 100),
    ]
    texts = [Text(text, (x - 12, y - 5, x + 12, y + 5)) for text, x, y in words]
    places = boxes([(100, 100), (100, 150), (200, 100), (300, 100), (400, 100)])
    labels = ["breaker", "disconnector", "breaker", "breaker", "breaker"]
    assert attach_names(places, labels, texts) == ["QF1", "QS1", None, "5011", None]


@pytest.mark.parametrize("width_px", [1, 5])
def test_denoising_removes_specks_and_keeps_lines(width_px):
    sheet = np.full((300, 300), 255, np.uint8)
    for row in range(30, 270, 30):
        sheet[row : row + width_px, 20:280] = 0
    ink = Ink(Page.of(with_impulses(sheet, 0.02, seed=1)))
    dark = ink.at(1) > 127
    assert ink.line_width_px == width_px
    assert dark[sheet == 0].mean() > 0.97
    assert dark[sheet == 255].mean() < 0.002


def test_line_removal_leaves_the_symbols():
    ink = np.zeros((200, 200), np.uint8)
    cv2.circle(ink, (100, 60), 12, 255, 2)
    ink[150:152] = ink[:, 20:22] = 255
    rest = without_lines(ink, 52)
    assert not rest[100:].any()
    assert (rest[40:80, 80:120] >= ink[40:80, 80:120]).all()


@given(st.floats(-6, 6))
def test_skew_is_measured(angle_deg):
    ink = np.zeros((300, 600), np.uint8)
    rise = round(280 * np.tan(np.radians(angle_deg)))
    cv2.line(ink, (20, 150 - rise), (580, 150 + rise), 255, 4)
    assert skew_deg(ink) == pytest.approx(angle_deg, abs=0.25)


@given(st.lists(st.lists(st.integers(0, 9), max_size=3)))
def test_what_is_kept_apart_is_never_joined(joins):
    groups = Groups(10)
    groups.keep_apart([0, 1], tag=0)
    for numbers in joins:
        groups.join(numbers)
    assert groups[0] != groups[1]
    for numbers in joins:
        assert len({groups[n] for n in numbers}) <= 1 or {groups[0], groups[1]} <= {
            groups[n] for n in numbers
        }

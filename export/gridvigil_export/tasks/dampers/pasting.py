"""Hangs rendered dampers, wires and steelwork into a view, and keeps its labels true."""

from dataclasses import replace
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil.vision.detections import centres, coverage, sides
from gridvigil.vision.resizing import crop
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.tasks.detection.bank import View
from gridvigil_export.tasks.detection.clutter import draw_member
from gridvigil_export.tasks.detection.sampling import posed
from gridvigil_export.tasks.detection.sprites import Sprite

Lighting = Literal["ambient", "ground", "sun"]


def wire_turn_deg(random: Generator) -> float:
    """Training photos have level wires. Seen from above or along the line, they run at any angle."""
    return 0 if random.random() < 0.42 else random.uniform(-100, 100)


def hang(
    view: View,
    sprite: Sprite,
    centre: Floats,
    length_px: float,
    random: Generator,
    light: Lighting = "ambient",
) -> None:
    """Paste the sprite where there is room, at times with its neighbours in a bundle.

    As bright as the `ground`, heads are hard to see, and must not count as lost.
    In the `sun`, a bare cable burns out and swells, and must not count as a head.
    """
    side_px = len(view.pixels)
    own = sprite.box(np.eye(2, 3, dtype=np.float32))
    matrix = posed(random, centres(own), 1, side_px, 12, wire_turn_deg(random))
    matrix[:, :2] *= length_px / sides(sprite.box(matrix)).max()
    matrix[:, 2] += centre - centres(sprite.box(matrix))
    shifts = [np.zeros(2)]
    while len(shifts) < 4 and random.random() < 0.3:
        along, across = random.uniform(-1.2, 1.2) * sides(own)[0], random.uniform(0.55, 2.4) * sides(own)[1]
        in_line = np.array([random.uniform(1.1, 1.8) * sides(own)[0], 0])
        shifts.append(
            matrix[:, :2] @ (in_line if random.random() < 0.3 else (along, across)) * random.choice([-1, 1])
        )
    ambient = np.mean(cv2.mean(view.pixels[::8, ::8])[:3]) / 128
    gain = min(ambient, 1.1) ** 0.6 * random.uniform(0.75, 1.25)
    if light == "sun":
        gain = random.uniform(1.1, 2)
    elif light == "ambient" and ambient > 1.3 and random.random() < 0.35:  # against the sky
        gain = random.uniform(0.05, 0.4)
    elif light == "ground":
        *colour, alpha = cv2.mean(crop(sprite.pixels, (own[0], centres(own)[1], own[2], own[3])))  # the heads
        gain = min(3, 128 * ambient * alpha / (255 * np.mean(colour) + 1)) * random.uniform(0.88, 1.12)
    haze, blur_px = random.uniform(0, 0.65) ** 2, random.uniform(0.3, 0.9)
    for index, shift in enumerate(shifts):
        placed = (matrix + np.column_stack([np.zeros((2, 2)), shift])).astype(np.float32)
        box, taken = sprite.box(placed), boxes_of(view.marks)
        overlap = np.maximum(coverage(box[None], taken), coverage(taken, box[None]).T).max(initial=0)
        if overlap > (0.4 if index else 0.2):  # those of a bundle do overlap
            if index == 0:
                return
            continue
        ground = crop(view.pixels, tuple(box.tolist())).copy()
        sprite.paste(view.pixels, placed, gain, haze, blur_px)
        # A damper lost in the texture behind it would teach that texture is a damper.
        change = cv2.norm(crop(view.pixels, tuple(box.tolist())), ground) / np.sqrt(ground.size)
        plainness = 0.44 if sprite.state == "intact" else 0.6
        faint = change < 4 + plainness * cv2.meanStdDev(ground)[1].mean()
        if sprite.state != "fitting":
            defect = None if sprite.state == "intact" else sprite.state
            view.marks.append(Mark(tuple(box.tolist()), "damaged" if defect else "intact", defect, faint))


def string_wires(view: View, length_px: float, random: Generator) -> None:
    """Where a damper in the middle would hang from them. What lies under a wire is seldom a damper."""
    heading, middle = np.radians(random.normal(wire_turn_deg(random), 8)), len(view.pixels) / 2
    above = np.array([np.sin(heading), -np.cos(heading)]) * length_px
    for share in (random.uniform(0, 0.22), *random.uniform(-0.7, 0.7, random.integers(3))):
        draw_member(view, middle + above * share, heading, int(random.integers(2, 7)), random)


def hide_a_head(view: View, index: int, random: Generator) -> None:
    """Put something in front of one end of a damper. Its mark shrinks to what is sure to show."""
    box = np.array(view.marks[index].box, np.float32)
    axis, length_px, side = int(sides(box).argmax()), sides(box).max(), random.choice([-1, 1])
    slant, thickness = np.clip(random.normal(0, 0.55), -1, 1), random.uniform(0.12, 0.7)
    reach = thickness / np.cos(slant)
    through = centres(box)
    edge = through[axis] + side * length_px * random.uniform(0.02, 0.28)
    through[axis] = edge + side * length_px * reach / 2
    draw_structure(view, through, (np.pi / 2 if axis == 0 else 0) + slant, thickness * length_px, random)
    box[axis + 1 + side] = edge
    label = "hidden" if reach > 0.4 else view.marks[index].label  # past a thin brace, the head may show
    view.marks[index] = replace(view.marks[index], box=tuple(box.tolist()), label=label, ignored=True)


def draw_structure(
    view: View, through: Floats, heading: float, thickness_px: float, random: Generator
) -> None:
    """A weathered tower member, or a string of insulator discs. A flat bar would be known by its flatness."""
    drawn = View(view.pixels.copy())
    if random.random() < 0.8:
        draw_member(drawn, through, heading, round(thickness_px), random)
    else:
        pitch = thickness_px * random.uniform(0.3, 0.5) * np.array([np.cos(heading), np.sin(heading)])
        size, colour = (float(np.hypot(*pitch)) * 1.1, 1.2 * thickness_px), random.uniform(30, 240, 3)
        for step in np.arange(-12, 13) + random.random():
            disc = ((through + step * pitch).tolist(), size, np.degrees(heading))
            cv2.ellipse(drawn.pixels, disc, (colour * random.uniform(0.85, 1)).tolist(), -1, cv2.LINE_AA)
    mottling = random.normal(1, random.uniform(0, 0.09), random.integers(4, 40, 2)).astype(np.float32)
    covered = (drawn.pixels != view.pixels).any(2)
    weathered = drawn.pixels[covered] * cv2.resize(mottling, covered.shape[::-1])[covered, None]
    view.pixels[covered] = weathered.clip(0, 255)

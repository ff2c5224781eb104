"""What a sheet holds besides its circuit: names, notes, tables, enclosures and a frame."""

import numpy as np

from gridvigil_export.tasks.drawings.pen import extent
from gridvigil_export.tasks.drawings.plan import Caption, Device, Dot, Plan, Rule, Wire

_CELLS_PER_UNIT = 8


def add_names(plan: Plan) -> None:
    """Each beside its device, where there is room. A name that finds none is left off."""
    style, random = plan.style, plan.style.random
    origin, far = (corner + side * (4 + 4j) for corner, side in zip(plan.extent(), (-1, 1), strict=True))
    taken = np.zeros(
        (int((far - origin).imag * _CELLS_PER_UNIT), int((far - origin).real * _CELLS_PER_UNIT)), bool
    )

    def cells(low: complex, high: complex) -> tuple[slice, slice]:
        low, high = (low - origin) * _CELLS_PER_UNIT, (high - origin) * _CELLS_PER_UNIT
        return slice(max(0, int(low.imag)), int(high.imag) + 1), slice(
            max(0, int(low.real)), int(high.real) + 1
        )

    for item in plan.items:
        taken[cells(*extent(item.points[:4]))] = True
    gap, named_share = random.uniform(-0.2, 0.3), random.choice([0.3, 0.9, 1, 1])
    is_boxed = style.family == "simulator" and style.chance(0.3)  # results of a load flow
    sides = random.choice([(1, -1, -1j, 1j), (1, -1, 1j, -1j), (-1, 1, -1j, 1j)])
    for item in list(plan.items):
        is_bus = isinstance(item, Wire) and item.bus
        name = item.name if isinstance(item, Device) else None
        text = name or (
            style.words(1 + is_bus) if is_bus or (isinstance(item, Device) and style.chance(0.25)) else ""
        )
        if isinstance(item, Device):
            item.name = None
        if not text or not style.chance(named_share):
            continue
        low, high = extent(item.points[:4])
        half = style.face.size(text, style.text_height) / 2
        reach = (high - low) / 2 + half + (gap + 0.3 * is_bus) * (1 + 1j)
        for side in sides:
            middle = (low + high) / 2 + complex(side.real * reach.real, side.imag * reach.imag)
            inner = half - min(0.22, 0.6 * half.real) - 0.2j
            if not taken[cells(middle - inner, middle + inner)].any():
                taken[cells(middle - half, middle + half)] = True
                plan.items.append(
                    Caption(middle + np.array([-half, half]), item.tone, text=text, height=style.text_height)
                )
                if isinstance(item, Device):
                    item.name = name
                if is_boxed and not name:
                    _outline(plan, middle - half - 0.05, middle + half + 0.05)
                break


def add_surroundings(plan: Plan) -> None:
    style, random = plan.style, plan.style.random
    if style.is_draughted and style.chance(0.15):
        large = [i for i in plan.items if isinstance(i, Device) and "transformer" in i.label]
        for device in random.sample(large, min(3, len(large))):
            low, high = extent(device.points[:4])
            _outline(plan, low - 0.5 - 0.35j, high + 0.5 + 0.35j, dashed=True)
    low, high = plan.extent()
    if not style.is_draughted:  # the legend of the voltage levels
        plan.items += [Dot(np.array([complex(low.real + 3 * rank, high.imag + 1)])) for rank in range(2)]
    if style.chance(0.5):
        height = style.text_height * random.uniform(1.2, 3.2)
        _write(
            plan,
            style.words(3),
            complex(random.uniform(low.real, high.real / 2), low.imag - height - 1),
            height,
        )
    if style.is_draughted and style.chance(0.4):
        _table(plan, complex(random.uniform(low.real, high.real / 2), high.imag + 1), high.real)
    if style.is_draughted and style.chance(0.4):
        low, high = plan.extent()
        for margin in (0.8, 1.3)[: random.randint(1, 2)]:
            _outline(plan, low - margin * (1 + 1j), high + margin * (1 + 1j))


def _table(plan: Plan, corner: complex, right: float) -> None:
    style, random = plan.style, plan.style.random
    row, rows, xs = style.text_height * random.uniform(1.7, 2.6), random.randint(2, 4), [corner.real]
    while xs[-1] < right - 3 or len(xs) < 2:
        xs.append(xs[-1] + random.uniform(1.2, 5))
        for rank in range(rows):
            text = style.words(1)
            if style.face.size(text, style.text_height).real < xs[-1] - xs[-2] - 0.2:
                _write(
                    plan, text, complex(xs[-2] + 0.15, corner.imag + (rank + 0.5) * row), style.text_height
                )
    plan.items += [Rule(np.array([0, 1j * rows * row]) + complex(x, corner.imag)) for x in xs]
    plan.items += [
        Rule(np.array([xs[0], xs[-1]]) + 1j * (corner.imag + rank * row)) for rank in range(rows + 1)
    ]


def _write(plan: Plan, text: str, left: complex, height: float) -> None:
    size = plan.style.face.size(text, height)
    plan.items.append(Caption(left - 0.5j * size.imag + np.array([0, size]), text=text, height=height))


def _outline(plan: Plan, low: complex, high: complex, dashed: bool = False) -> None:
    corners = [low, complex(high.real, low.imag), high, complex(low.real, high.imag), low]
    plan.items += [Rule(np.array(corners[side : side + 2]), dashed=dashed) for side in range(4)]

"""The habits of one drawing office: its glyphs, pens, lettering and names."""

from random import Random
from typing import Literal

from gridvigil_export.tasks.drawings import (  # noqa: F401  (they fill DESIGNS)
    apparatus,
    ornaments,
    powsybl,
    simulators,
    switchgear,
)
from gridvigil_export.tasks.drawings.catalogue import DESIGNS, DRAUGHTED, Family
from gridvigil_export.tasks.drawings.lettering import HAN, Face
from gridvigil_export.tasks.drawings.pen import Glyph

Crossings = Literal["dots", "hops", "plain"]
"""Junctions are dotted, or crossing wires hop, or the reader is left to think."""
_FAMILIES: dict[Family, float] = {
    "gb": 40, "iec": 14, "ansi": 13, "simulator": 18, "powsybl": 11, "powsybl-flat": 4,
}  # fmt: skip
_STANDARDS: tuple[Family, ...] = ("gb", "iec", "ansi")
_FOREIGN_SHARE = 0.12
_STRETCHED = ("disconnector", "load", "earth")
_MINOR = ("earth", "load", "draw_out_contact", "capacitor", "indicator", "disconnector")
"""Some offices draw these much smaller than a breaker."""
_PREFIXES = {
    "breaker": ("QF", "QA", "52-", "CB"),
    "disconnector": ("QS", "QB", "89-", "SW"),
    "earthing_switch": ("QE", "QC", "89G-", "GS"),
    "current_transformer": ("TA", "BC", "CT", "CT"),
    "voltage_transformer": ("TV", "BA", "PT", "PT"),
    "transformer_2w": ("T", "T", "TR", "T"),
    "transformer_3w": ("T", "T", "TR", "T"),
    "fuse": ("FU", "FC", "F", "Fuse"),
    "arrester": ("F", "FA", "SA", "SA"),
}
_WORDS = (
    "110kV", "35kV", "10kV", "0.4kV", "220kV", "13.8kV", "BUS", "Feeder", "LINE", "Spare", "SSZ11-50000/110",
    "YNd11", "Dyn11", "uk=10.5%", "2000/5A", "630A", "31.5kA", "LGJ-240", "YJV22-3x95", "KYN28A-12", "N.O.",
    "N.C.", "50/51", "87T", "MOA", "ZCT", "#1", "#2", "(1200MVA)", "Imax=364A", "I", "II", "8x1.25%",
    "GW4-126D", "load", "gen", "trf", "vl1_0", "bbs1.1", "AC/DC", "0", "-10", "Y", "X", "T", "H", "O",
    "2 MW", "40 Mvar", "1.02 pu", "-7.4", "84%", "Bus 7", "slack",
)  # fmt: skip


class Style:
    def __init__(self, random: Random, family: Family | None = None) -> None:
        self.random = random
        self.family: Family = family or random.choices(list(_FAMILIES), list(_FAMILIES.values()))[0]
        self.is_draughted = drawn = self.family in DRAUGHTED
        self.wire_width = 0.028 * 3.5 ** random.random() if drawn else powsybl.PX
        self.bus_width = self.wire_width * (random.choice([1, 1.5, 2, 2.5, 3, 3.5]) if drawn else 3)
        self.bus_width = min(self.bus_width, 0.3)
        weights = [1, 1, 1, 1, 0.6, 0.7, 1.5, 2 if self.wire_width < 0.05 else 1]
        self.symbol_weight = random.choice(weights) if self.wire_width < 0.075 and drawn else 1
        self.crossings: Crossings = random.choice(["dots", "hops", "plain"]) if drawn else "dots"
        if self.family == "simulator":
            self.bus_width = max(self.bus_width, random.uniform(0.08, 0.45))
            self.crossings = random.choice(["dots", "plain", "plain", "plain"])
        self.dot_radius = max(random.uniform(0.11, 0.17), 1.8 * self.wire_width) if drawn else 4 * powsybl.PX
        self.slack = 0.4 * 4 ** random.random() if drawn else random.uniform(0.7, 1.5)
        self.hop_radius = max(random.uniform(0.2, 0.6), self.bus_width / 2 + 0.17)
        self.hop_height = random.uniform(0.55, 1) if self.hop_radius > 0.35 else 1
        self.text_height = random.uniform(0.34, 0.9) if drawn else random.uniform(0.3, 0.42)
        self.caption_gap = random.uniform(-0.15, 0.9) if drawn else random.uniform(0.3, 1.2)
        self.face = Face.any(random, serif=not drawn and self.chance(0.7))
        self.is_toned = self.chance(0.35 if drawn else 0.9)
        self._numbered, self._serial = self.chance(0.6), random.choice([1, 101, 301, 2201, 5011])
        self._glyphs: dict[tuple[str, int], Glyph] = {}
        small = random.uniform(0.6, 1.1) if self.wire_width < 0.07 else random.uniform(0.85, 1.1)
        spread = random.choice([1.2, 1.2, 1.45])
        self._scales: dict[str, float] = {
            label: spread ** random.uniform(-0.8, 1) * (small if label in _MINOR else 1) for label in DESIGNS
        }
        self._breadths = {label: random.uniform(0.75, 1.45) if drawn else 1 for label in _STRETCHED}
        self._kinds = random.choice([1, 2, 3, 3]) if drawn else 4

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def tone(self) -> float:
        """How dark the next voltage level's colour is."""
        return self.random.uniform(0.45, 1) if self.is_toned else 1.0

    def scale(self, label: str) -> float:
        if not self.is_draughted:
            return 1
        if label == "earthing_switch":
            return self._scales["disconnector"] * self.random.uniform(0.8, 1)
        return self._scales[label]

    def breadth(self, label: str) -> float:
        return self._breadths.get("disconnector" if label == "earthing_switch" else label, 1)

    def glyph(self, label: str) -> Glyph:
        label = "disconnector" if label == "earthing_switch" else label
        key = (label, self.random.randrange(self._kinds))
        if key not in self._glyphs:
            foreign = self.is_draughted and self.chance(_FOREIGN_SHARE)
            family = self.random.choice(_STANDARDS) if foreign and label != "flow" else self.family
            designs, usages = zip(*DESIGNS[label], strict=True)
            glyph = self._glyphs[key] = Glyph(self.random, weight=self.symbol_weight)
            self.random.choices(designs, [usage.get(family, 0) for usage in usages])[0](glyph)
        return self._glyphs[key]

    def name(self, label: str) -> str | None:
        if label not in _PREFIXES or not self.is_draughted:
            return None
        self._serial += 1
        if self.family == "gb" and self._numbered and label in ("breaker", "disconnector", "earthing_switch"):
            return f"{self._serial}" + {"breaker": "", "disconnector": "-1", "earthing_switch": "-D3"}[label]
        return f"{_PREFIXES[label][DRAUGHTED.index(self.family)]}{self._serial % 1000}"

    def words(self, most: int = 2) -> str:
        def word() -> str:
            if self.family == "gb" and self.chance(0.6):
                return "".join(self.random.choices(HAN, k=self.random.randint(1, 4)))
            return self.random.choice(_WORDS)

        return " ".join(word() for _ in range(self.random.randint(1, most)))

"""The matcher: the same filters on each picture of a strip, then layers that compare what they found."""

from collections.abc import Mapping
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from gridvigil.switches.enrolment.strips import STRIP_SIZE, VERDICTS
from gridvigil.vision.resizing import PADDING_GREY
from gridvigil_export.tasks.switches.matching.examples import MAP_STRIDE

_FILTERS, _MAPS = 24, 4


def _layer(
    inputs: int,
    outputs: int,
    kernel: tuple[int, int] = (3, 3),
    stride: int = 1,
    padding: tuple[int, int] = (1, 1),
) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class Matcher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.filters = nn.Sequential(
            nn.Conv2d(3, 16, 4, 2, 1), nn.ReLU(inplace=True), nn.Conv2d(16, _FILTERS, 4, 2, 1)
        )
        self.near = nn.Sequential(_layer(6 * _FILTERS + 3, 48, (1, 1), padding=(0, 0)), _layer(48, 48))
        self.far = nn.Sequential(_layer(48, 64, stride=2), _layer(64, 64))
        rows = STRIP_SIZE[1] // MAP_STRIDE // 2
        self.across = _layer(64, 96, (rows, 1), padding=(0, 0))
        self.along = _layer(2 * 96, 96, (1, 3), padding=(0, 1))
        self.verdict = nn.Linear(2 * 96, len(VERDICTS))
        self.maps = nn.Conv2d(48, _MAPS, 3, padding=1)
        self.coarse_maps = nn.Conv2d(64, 4 * _MAPS, 1)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """From the sheets of `stacked` to the verdicts' logits. Training adds maps of what changed."""
        sheet = torch.unflatten(pixels, 1, (4, -1))
        if self.training:  # examples come in runs that share their enrolled pictures
            is_new = torch.cat(
                [sheet.new_ones(1).bool(), (sheet[1:, 1, 0] != sheet[:-1, 1, 0]).flatten(1).any(1)]
            )
            enrolled, other = (self._filtered(sheet[is_new, one])[is_new.cumsum(0) - 1] for one in (1, 2))
            now = self._filtered(sheet[:, 0])
        else:
            now, enrolled, other = self._filtered(sheet[:, :3].transpose(0, 1).flatten(0, 1)).chunk(3)
        mark = sheet[:, 3, ::MAP_STRIDE, ::MAP_STRIDE].to(now.dtype) / PADDING_GREY - 1
        pairs = torch.cat([now, enrolled, other, now * enrolled, now * other, enrolled * other, mark], 3)
        near = self.near(pairs.permute(0, 3, 1, 2))
        far = self.far(near)
        columns = self.across(far)
        # Each place is judged against the rest: the better that matches, the less the light excuses.
        columns = self.along(
            torch.cat([columns, columns.mean(3, keepdim=True).expand_as(columns)], 1)
        ).flatten(2)
        verdicts = self.verdict(torch.cat([columns.amax(2), columns.mean(2)], 1))
        if not self.training:
            return (verdicts,)
        return verdicts, self.maps(near) + functional.pixel_shuffle(self.coarse_maps(far), 2)

    def _filtered(self, pictures: Tensor) -> Tensor:
        """Channels last. Evened out, so that the product of two pictures shows where they agree."""
        found = self.filters(pictures.float().sub_(PADDING_GREY).div_(48).permute(0, 3, 1, 2)).permute(
            0, 2, 3, 1
        )
        return cast(Tensor, found * ((found * found).mean(3, keepdim=True) + 0.003).rsqrt())


def matcher_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    verdicts, maps = outputs
    # A blade covers little of a cell.
    wanted = (batch["maps"].permute(0, 3, 1, 2) / 128).clamp(max=1)
    return {
        "verdict": functional.cross_entropy(verdicts, batch["verdict"]),
        "maps": 8 * functional.binary_cross_entropy_with_logits(maps, wanted),
    }

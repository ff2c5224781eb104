"""A one-stage detector, its targets and its focal loss. `gridvigil.vision.dense` decodes it."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from gridvigil.core.model import Floats
from gridvigil.vision.dense import STRIDE_PX, encode
from gridvigil.vision.detections import centres, sides
from gridvigil_export.nets.backbone import Backbone
from gridvigil_export.nets.pyramid import BiFpn, conv_block, doubled


class DenseDetector(nn.Module):
    """Gives logits [count, 1, rows, columns] and coded boxes [count, 4, rows, columns] at stride 8."""

    def __init__(self, backbone: str | Backbone, pretrained: bool, width: int, repeats: int) -> None:
        super().__init__()
        self.backbone = Backbone(backbone, (8, 16, 32), pretrained) if isinstance(backbone, str) else backbone
        self.pyramid = BiFpn(self.backbone.channels, width, repeats)
        self.tower = conv_block(width, width)
        self.head = dense_head(width)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.predict(self.fuse(self.backbone(pixels)))

    def fuse(self, levels: list[Tensor]) -> Tensor:
        """The backbone's maps as one, [count, width, rows, columns]."""
        fine, middle, coarse = self.pyramid(levels)
        fused: Tensor = self.tower(fine + doubled(middle + doubled(coarse)))
        return fused

    def predict(self, features: Tensor) -> tuple[Tensor, Tensor]:
        predictions = self.head(features)
        return predictions[:, :1], predictions[:, 1:]


def dense_head(width: int) -> nn.Conv2d:
    head = nn.Conv2d(width, 5, 1)
    with torch.no_grad():
        head.weight.mul_(0.1)
    head.bias = nn.Parameter(torch.tensor([-4.5, 0, 0, 0.5, 0]))  # objects are rare
    return head


def dense_targets(boxes: Floats, ignored: Floats, side_px: int) -> dict[str, Floats]:
    """For each cell: its share of an object (they sum to 1), that object's box, and if it is background."""
    axis = np.arange(STRIDE_PX / 2, side_px, STRIDE_PX, dtype=np.float32)
    cells = np.stack(np.meshgrid(axis, axis), axis=-1)
    shares, shapes = np.zeros(cells.shape[:2], np.float32), np.zeros((*cells.shape[:2], 4), np.float32)
    background, nearest = np.ones_like(shares), np.full_like(shares, 1.0)
    for box in ignored:
        background[(np.abs(centres(box) - cells) < sides(box) / 2 + STRIDE_PX / 2).all(-1)] = 0
    for box in boxes:
        offsets = centres(box) - cells
        distance = np.square(offsets / np.maximum(0.2 * sides(box), 0.85 * STRIDE_PX)).sum(-1)
        own = distance < nearest
        background[distance < 2] = 0
        nearest[own], shares[own] = distance[own], 1 / max(own.sum(), 1)
        shapes[own] = encode(offsets[own], np.broadcast_to(sides(box), offsets[own].shape))
    return {"shares": shares, "shapes": shapes, "background": background}


def dense_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    logits, shapes = outputs[0][:, 0], outputs[1].permute(0, 2, 3, 1)
    positive = batch["shares"] > 0
    shares = batch["shares"][positive]
    misfit = generalized_box_iou_loss(_corners(shapes[positive]), _corners(batch["shapes"][positive]))
    # Quality focal loss: the score learns how well its box fits, so merging keeps the best box.
    wanted = torch.zeros_like(logits).masked_scatter(positive, (1.15 - misfit.detach()).clamp(0.3, 1))
    focal = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    focal = focal * (logits.sigmoid() - wanted).square()
    weights = batch["background"].masked_scatter(positive, 4 * shares)
    objects = shares.sum().clamp(min=len(logits) / 2)
    return {"focal": (focal * weights).sum() / objects / 2, "box": 2 * (misfit * shares).sum() / objects}


def _corners(coded: Tensor) -> Tensor:
    halves = coded[:, 2:].clamp(max=4).exp()
    return torch.cat([coded[:, :2] - halves, coded[:, :2] + halves], dim=1)

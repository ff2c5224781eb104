"""Classifies the object in the middle of a close-up."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from torch import Tensor, nn

from gridvigil.core.model import Floats
from gridvigil.vision.detections import centres, iou, sides
from gridvigil_export.nets.backbone import Backbone
from gridvigil_export.nets.pyramid import conv_block
from gridvigil_export.preparing.labels import Mark

_STRIDE_PX = 16


class Verifier(nn.Module):
    """Gives logits while it trains and probabilities otherwise, [count, classes]."""

    def __init__(self, backbone: str, pretrained: bool, side_px: int, classes: int) -> None:
        super().__init__()
        self.backbone = Backbone(backbone, (_STRIDE_PX,), pretrained)
        self.squeeze = conv_block(self.backbone.channels[0], 48, 1)
        # Not pooled: a neighbour at the edge of the crop must not vote like the object in its middle.
        features = 48 * (side_px // _STRIDE_PX) ** 2
        self.head = nn.Sequential(
            nn.Flatten(), nn.Dropout(0.1), nn.Linear(features, 96), nn.ReLU(), nn.Linear(96, classes)
        )

    def forward(self, pixels: Tensor) -> tuple[Tensor]:
        logits = self.head(self.squeeze(self.backbone(pixels)[0]))
        return (logits if self.training else logits.softmax(1),)


def any_of_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Cross-entropy where a label may allow several classes, such as damage of an unnamed kind."""
    log_probabilities = outputs[0].log_softmax(1)
    allowed = log_probabilities.masked_fill(~batch["allowed"], -1e4).logsumexp(1)
    return {"class": -(0.98 * allowed + 0.02 * log_probabilities.mean(1)).mean()}


def verifier_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    terms = any_of_loss(outputs, batch)
    if len(outputs) > 1:
        boxed = ~batch["box"][:, 0].isnan()
        terms["box"] = 3 * (outputs[1][boxed] - batch["box"][boxed]).abs().sum() / len(boxed) / 2
    return terms


def framing_overlaps(boxes: Floats, side_px: int, context: float) -> Floats:
    """For each box in a close-up, how well the close-up is framed on it, as an IoU."""
    halves = sides(boxes).max(1, keepdims=True) / 2
    framed = (side_px / 2 + np.array([[-1, -1, 1, 1]]) * side_px / context / 2).astype(np.float32)
    return np.asarray(iou(framed, np.hstack([centres(boxes) - halves, centres(boxes) + halves]))[0])


def verifier_targets(
    allowed: NDArray[np.bool_], subject: Mark | None, side_px: int
) -> dict[str, NDArray[Any]]:
    box = subject.box if subject and not subject.ignored else [np.nan] * 4
    return {"allowed": allowed, "box": np.array(box, np.float32) / side_px}

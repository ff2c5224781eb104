"""R-CNN stages on a dense proposal head. One stage is Faster R-CNN; several are a Cascade R-CNN.

The verdicts are written back to the cells that proposed them, so the graph's outputs are those of a
dense head, and the device tiles, stitches and decodes both alike.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection._utils import BoxCoder
from torchvision.models.detection.faster_rcnn import TwoMLPHead
from torchvision.ops import box_convert, box_iou, roi_align

from gridvigil.core.model import Floats
from gridvigil.vision.dense import STRIDE_PX
from gridvigil_export.nets.backbone import Backbone
from gridvigil_export.nets.dense import DenseDetector, dense_loss

IGNORED = -1
"""In place of a class: a region where a box is neither wanted nor wrong."""
_POOLED = 7
_NO_OBJECT = -20.0
_JITTERS = 3


class RegionDetector(DenseDetector):
    """Gives logits [count, classes, rows, columns] and coded boxes [count, 4, rows, columns].

    While it trains it gives the proposal head's maps and the features, and `loss` runs the stages.
    """

    def __init__(
        self,
        backbone: str | Backbone,
        pretrained: bool,
        width: int,
        repeats: int,
        *,
        stage_ious: Sequence[float],
        classes: int = 1,
        hidden: int = 128,
        proposals: int = 64,
    ) -> None:
        super().__init__(backbone, pretrained, width, repeats)
        self.stages = nn.ModuleList(_Stage(width, hidden, classes, rank) for rank in range(len(stage_ious)))
        self._stage_ious, self._proposals = stage_ious, proposals

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        features = self.fuse(self.backbone(pixels))
        logits, shapes = self.predict(features)
        if self.training:
            return logits, shapes, features
        cells, objectness, boxes = _propose(logits.float(), shapes.float(), self._proposals)
        opinions = []
        for stage in self.stages:
            classes, _, boxes = stage(features.float(), boxes)
            opinions.append(classes.softmax(2)[..., 1:])
        scores = (objectness.sigmoid()[..., None] * torch.stack(opinions).mean(0)).sqrt()
        verdicts = scores.clamp(1e-6, 1 - 1e-6).logit()
        return (
            _onto_map(verdicts, cells, logits, _NO_OBJECT),
            _onto_map(_encode(boxes, _middles(cells, logits)), cells, logits, 0.0),
        )

    def loss(self, outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
        """`batch` holds `dense_targets` and `region_targets`."""
        logits, shapes, features = outputs
        truth, labels = batch["boxes"], batch["classes"]
        # A training tile is a small part of what the device looks at in one go.
        proposed = _propose(logits.detach(), shapes.detach(), self._proposals // 5)[2]
        boxes = torch.cat([proposed, _near_truth(truth, labels, proposed)], dim=1)
        features = features.contiguous()
        class_losses, box_losses = [], []
        for stage, min_iou in zip(self.stages, self._stage_ious, strict=True):
            classes, deltas, refined = stage(features, boxes)
            wanted, nearest = _assign(boxes, truth, labels, min_iou)
            counted, hit = (wanted != IGNORED).sum().clamp(min=1), wanted > 0
            entropy = functional.cross_entropy(classes.mT, wanted, ignore_index=IGNORED, reduction="sum")
            moves = stage.coder.encode_single(nearest[hit], boxes[hit])  # type: ignore[union-attr,operator]
            class_losses.append(entropy / counted)
            box_losses.append(functional.smooth_l1_loss(deltas[hit], moves, reduction="sum") / counted)
            boxes = refined
        return dense_loss(outputs, batch) | {
            "region": torch.stack(class_losses).mean(),
            "refinement": 0.25 * torch.stack(box_losses).mean(),
        }


def region_targets(boxes: Floats, classes: Sequence[int], most: int) -> dict[str, Floats]:
    """Padded to `most` boxes, so that pictures stack. Classes start at 1, or are `IGNORED`."""
    padded = np.zeros((most, 5), np.float32)
    padded[: len(boxes)] = np.column_stack([boxes, classes])[:most]
    return {"boxes": padded[:, :4], "classes": padded[:, 4]}


class _Stage(nn.Module):
    def __init__(self, width: int, hidden: int, classes: int, rank: int) -> None:
        super().__init__()
        self.layers = TwoMLPHead(width * _POOLED**2, hidden)
        self.classes, self.deltas = nn.Linear(hidden, classes + 1), nn.Linear(hidden, 4)
        # Later stages make smaller moves, so they count them in finer units.
        self.coder = BoxCoder(tuple(weight * (rank + 1) for weight in (10.0, 10.0, 5.0, 5.0)))

    def forward(self, features: Tensor, boxes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For [count, boxes, 4] boxes: class logits with background first, deltas, and the moved boxes."""
        owners = torch.arange(boxes.shape[0], device=boxes.device)[:, None, None].expand_as(boxes[..., :1])
        regions = torch.cat([owners.to(boxes.dtype), boxes], dim=2).flatten(0, 1)
        hidden = self.layers(roi_align(features, regions, _POOLED, 1 / STRIDE_PX, 1, aligned=True))
        deltas = self.deltas(hidden).float()
        moved = self.coder.decode_single(deltas.detach(), regions[:, 1:])
        classes = self.classes(hidden).float().unflatten(0, boxes.shape[:2])
        return classes, deltas.view_as(boxes), moved.view_as(boxes)


def _propose(logits: Tensor, shapes: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """Each picture's best cells, with their logits and boxes."""
    # In place of NMS, whose result has no fixed size: a cell loses rank as far as a neighbour beats it.
    ranks = 3 * logits - 2 * functional.max_pool2d(logits, 3, 1, 1)
    # The padding stands in for the cells that a small picture lacks.
    table = functional.pad(torch.cat([ranks + 1000, logits, shapes], dim=1).flatten(2), (0, count))
    cells = table[:, 0].topk(count).indices
    chosen = table.gather(2, cells[:, None].expand(-1, 6, -1)).mT
    middles = _middles(cells, logits) + 2 * STRIDE_PX * chosen[..., 2:4]
    halves = 2 * STRIDE_PX * chosen[..., 4:].clamp(-3, 4).exp()
    return cells, chosen[..., 1], torch.cat([middles - halves, middles + halves], dim=2)


def _middles(cells: Tensor, like: Tensor) -> Tensor:
    rows = cells // like.shape[3]
    return (torch.stack([cells - rows * like.shape[3], rows], dim=2) + 0.5) * STRIDE_PX


def _encode(boxes: Tensor, middles: Tensor) -> Tensor:
    """As `gridvigil.vision.dense.encode`."""
    centres, sides = box_convert(boxes, "xyxy", "cxcywh").split(2, dim=2)
    return torch.cat([(centres - middles) / (2 * STRIDE_PX), (sides / (4 * STRIDE_PX)).log()], dim=2)


def _onto_map(values: Tensor, cells: Tensor, like: Tensor, elsewhere: float) -> Tensor:
    count, proposals, channels = values.shape
    rows, columns = like.shape[2:]
    flat = values.new_full((count, channels, rows * columns + proposals), elsewhere)
    flat = flat.scatter(2, cells[:, None].expand(-1, channels, -1), values.mT)
    return flat[..., : rows * columns].reshape(count, channels, rows, columns)


def _near_truth(truth: Tensor, labels: Tensor, proposed: Tensor) -> Tensor:
    """Jittered true boxes, so that every stage has positives before the proposals are any good."""
    count = max(_JITTERS, proposed.shape[1] // 3)
    picks = torch.multinomial((labels > 0) + 1e-9, count, replacement=True)
    boxes = truth.gather(1, picks[..., None].expand(-1, -1, 4))
    boxes = torch.where(labels.gather(1, picks)[..., None] > 0, boxes, proposed[:, :1])
    sides = (boxes[..., 2:] - boxes[..., :2]).repeat(1, 1, 2)
    return boxes + sides * (0.14 * torch.randn_like(boxes)).clamp(-0.4, 0.4)


def _assign(boxes: Tensor, truth: Tensor, labels: Tensor, min_iou: float) -> tuple[Tensor, Tensor]:
    """For each box: its class at this stage's IoU (0 is background), and the true box nearest to it."""
    overlaps, nearest = torch.stack([box_iou(*pair) for pair in zip(boxes, truth, strict=True)]).max(2)
    label = labels.gather(1, nearest).long()
    counts = overlaps >= torch.where(label == IGNORED, 0.1, min_iou)
    return label * counts, truth.gather(1, nearest[..., None].expand(-1, -1, 4))

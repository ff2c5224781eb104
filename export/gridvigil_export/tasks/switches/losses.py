"""What the switch network is asked to get right."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from gridvigil.switches.reading.check import CLASSES
from gridvigil_export.nets.dense import dense_loss

NO_LABEL = -1


def switch_loss(outputs: tuple[Tensor, ...], batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    verdicts, _, parts, poles = outputs
    known = ~batch["travel"].isnan()
    return {
        "class": 1.5
        * functional.cross_entropy(
            verdicts[:, :-1], batch["label"], ignore_index=NO_LABEL, label_smoothing=0.02
        ),
        "travel": _mean((verdicts[known, -1] - batch["travel"][known]).abs()) / 2,
        **_part_losses(parts, batch),
        "reach": _reach_loss(parts, batch),
        "poles": torch.stack(list(dense_loss((poles[:, :1], poles[:, 1:]), batch).values())).sum() / 3,
    }


def mask_loss(logits: Tensor, wanted: Tensor) -> Tensor:
    chances = logits.sigmoid()
    # Dice weighs a thin blade as much as a thick one.
    dice = (2 * (chances * wanted).sum((2, 3)) + 8) / ((chances + wanted).sum((2, 3)) + 8)
    pixelwise = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    return 2 * _mean(pixelwise) + _mean(1 - dice)


def _part_losses(parts: Tensor, batch: Mapping[str, Tensor]) -> dict[str, Tensor]:
    masks = mask_loss(parts[batch["drawn"], :2], batch["parts"][batch["drawn"]])
    placed = ~batch["contacts"][:, 0, 0].isnan()
    contacts = batch["contacts"][placed] / 2 - 0.5
    rows, columns = (torch.arange(side, device=parts.device) for side in parts.shape[2:])
    along, across = (
        (axis - contacts[..., i, None]).square().mul(-0.3).softmax(2)
        for i, axis in enumerate((columns, rows))
    )
    spots = (across.transpose(1, 2) @ along).flatten(1) / 2
    surprise = functional.kl_div(parts[placed, 2].flatten(1).log_softmax(1), spots, reduction="none")
    return {"parts": masks, "contacts": _mean(surprise.sum(1)) / 4}


def _reach_loss(parts: Tensor, batch: Mapping[str, Tensor]) -> Tensor:
    """Real crops have no masks, but a long, narrow one says something about them.

    It has a contact near each end; a closed blade crosses every column between; an open one leaves a gap.
    """
    narrow = ~batch["extent"][:, 0].isnan()
    start, stop = batch["extent"][narrow].T[..., None] / 2
    along = (torch.arange(parts.shape[3], device=parts.device) + 0.5 - start) / (stop - start)
    profile = parts[narrow, 1].amax(1)
    missing = (functional.softplus(-profile) * ((along - 0.5).abs() < 0.3)).sum(1) / (
        0.6 * (stop - start)[:, 0]
    )
    present = functional.softplus(profile)[:, None]  # with a channel, as there may be no narrow crop at all
    stretches = functional.avg_pool1d(present, 9, 1, 4, count_include_pad=False)[:, 0]
    bridged = stretches.masked_fill((along - 0.5).abs() > 0.36, 20).amin(1)
    blade = torch.where(batch["label"][narrow] == CLASSES.index("closed"), missing, bridged)
    spots = parts[narrow, 2].flatten(1).softmax(1).reshape(-1, *parts.shape[2:]).sum(1)
    ends = sum(-(2 * (spots * end).sum(1) + 1e-4).log() for end in (along < 0.27, along > 0.73))
    return 0.08 * _mean(blade + ends / 2)


def _mean(values: Tensor) -> Tensor:
    return values.sum() / max(values.numel(), 1)

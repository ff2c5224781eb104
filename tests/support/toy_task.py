"""A task so small that the whole toolchain runs on it in seconds: which half of a picture is brighter?"""

from itertools import count

import numpy as np
from torch import nn
from torch.nn import functional

from gridvigil.core.manifest import Evaluation, Rate
from gridvigil_export.nets.backbone import normalised
from gridvigil_export.nets.pyramid import conv_block
from gridvigil_export.pipeline import Pipeline
from gridvigil_export.recipe import Recipe
from gridvigil_export.task import Job, Part
from gridvigil_export.training.loop import fit

LABELS = ("top", "bottom")


class ToyNetwork(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.body = nn.Sequential(
            conv_block(3, width, stride=2), conv_block(width, 8, stride=2), nn.Dropout(0.1)
        )
        self.head = nn.Conv2d(8, 2, 4)

    def forward(self, pixels):
        return (self.head(self.body(normalised(pixels))).flatten(1),)


def pictures(random, number):
    labels = np.arange(number) % 2
    pixels = random.integers(0, 130, (number, 2, 8, 16, 3), np.uint8)
    pixels[np.arange(number), labels] += 100
    return {"pixels": pixels.reshape(number, 16, 16, 3), "label": labels}


class ToyTask:
    def __init__(self, job):
        self.job, self.steps_taken, self.stop_at = job, [], None

    def credits(self):
        return ["Drawn noise."]

    def parts(self, pretrained):
        network = ToyNetwork(self.job.recipe.options.get("width", 16))
        return {"toy": Part(network, (16, 16), LABELS, float_from=("head",))}

    def train(self, parts):
        def batch_at(random, step):
            if step == self.stop_at:
                raise KeyboardInterrupt
            self.steps_taken.append(step)
            return pictures(random, 8)

        def loss(outputs, batch):
            return {"class": functional.cross_entropy(outputs[0], batch["label"])}

        fit(self.job, "toy", parts["toy"].module, batch_at, loss)

    def calibration(self, network):
        return (pictures(np.random.default_rng(index), 2)["pixels"][index % 2] for index in count())

    def probe(self, network):
        return pictures(np.random.default_rng(0), 4)["pixels"]

    def thresholds(self, model):
        return {}

    def evaluate(self, model, split):
        batch = pictures(np.random.default_rng(99), 400)
        right = model.networks["toy"].run(batch["pixels"])[0].argmax(1) == batch["label"]
        recalls = {
            name: Rate(hits=int(right[index::2].sum()), total=200) for index, name in enumerate(LABELS)
        }
        return Evaluation(headline_name="accuracy", headline=float(right.mean()), recalls=recalls)


def toy_pipeline(work, learning_rate=0.01, **recipe):
    stage = {"backbone": "toy", "input_size": (16, 16), "steps": 20, "batch_size": 8}
    networks = {"toy": stage | {"learning_rate": learning_rate}}
    job = Job(Recipe(task="toy", networks=networks, calibration_pictures=8, **recipe), work.parent, work)
    return Pipeline(job, ToyTask(job))

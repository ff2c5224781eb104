import torch
from torch import nn

from gridvigil_export.training.weights import draw_back


def network(level):
    module = nn.ModuleDict({"backbone": nn.Linear(2, 2), "head": nn.Linear(2, 2)})
    nn.utils.vector_to_parameters(torch.full((12,), level), module.parameters())
    return module


def test_only_the_backbone_is_drawn_back_and_by_its_share():
    trained = network(5.0)
    draw_back(trained, network(1.0), 0.25)
    assert nn.utils.parameters_to_vector(trained.parameters()).tolist() == [4] * 6 + [5] * 6

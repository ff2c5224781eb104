"""The switch model: its pictures, network, losses and scoring."""

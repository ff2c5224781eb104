"""One folder for each model: its examples, losses and scoring."""

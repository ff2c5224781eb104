"""The one training loop, and trained weights on disk."""

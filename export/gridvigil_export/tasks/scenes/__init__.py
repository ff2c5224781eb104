"""The scene task."""

"""The nest task."""

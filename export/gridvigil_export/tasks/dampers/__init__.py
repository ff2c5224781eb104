"""The damper task."""

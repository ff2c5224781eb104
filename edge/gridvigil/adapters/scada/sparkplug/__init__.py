"""Sparkplug B 3.0, beside the JSON topics."""

"""Disconnectors: from a frame to a position that can be trusted."""

"""Confirmed pictures of a view, and how later frames are held against them."""

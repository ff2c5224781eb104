"""Overhead lines: dampers, nests and insulator scenes; following, joining and locating them."""

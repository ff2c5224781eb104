"""Scoring against labels, and the page that shows where a model goes wrong."""

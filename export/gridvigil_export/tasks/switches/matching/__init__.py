"""Trains the network that compares a pole with its enrolled pictures."""

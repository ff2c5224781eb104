"""Servers, rigs and stand-ins that the tests and the benchmarks share."""

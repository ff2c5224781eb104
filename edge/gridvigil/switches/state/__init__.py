"""Debouncing, orders, contacts and the alarms that follow. No I/O and no clock."""

"""Settings, and the values that every feature shares. No I/O and no clock."""

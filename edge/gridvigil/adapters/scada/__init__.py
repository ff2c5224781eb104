"""What SCADA is told, and the protocols that carry it."""

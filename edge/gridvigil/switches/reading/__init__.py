"""The switch network, and the rules that read a blade from its masks."""

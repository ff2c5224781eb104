"""The page of `gridvigil review`."""

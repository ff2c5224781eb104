"""Generated single-line diagrams, and the symbol detector that learns from them."""

"""From trained weights to a bundle: export, quantize, gate and pack."""

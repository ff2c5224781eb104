"""Single-line diagrams: a picture in, symbols and nets out."""

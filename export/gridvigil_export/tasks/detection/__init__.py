"""What the detection tasks share: training views, pasting and mining."""

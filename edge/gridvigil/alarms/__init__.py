"""An alarm's life cycle, floods, and operators' requests. No I/O and no clock."""

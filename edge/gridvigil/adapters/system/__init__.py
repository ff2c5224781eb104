"""The box itself: clock, heap, systemd and the local socket."""

"""The pictures and replay records behind alarms."""

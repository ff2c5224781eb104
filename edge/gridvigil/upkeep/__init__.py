"""Looking after an installed box: probing it, installing models, and replaying its decisions."""

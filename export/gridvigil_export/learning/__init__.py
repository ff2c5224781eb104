"""From reviewed reports to labels, to a tuned bundle, and to a verdict on it."""

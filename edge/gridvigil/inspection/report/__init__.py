"""The report's folder: what a run found, what its reviewers decided, and the files made from the two."""

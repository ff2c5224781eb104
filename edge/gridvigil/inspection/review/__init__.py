"""Going through a report: what a reviewer can do to it, and the pictures to do it on."""

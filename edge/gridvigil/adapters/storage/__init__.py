"""What a box keeps in its state folder."""

"""From a card of photos and videos, or a live stream, to one located finding for each defect."""

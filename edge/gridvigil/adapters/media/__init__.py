"""Files that users bring: photos, videos, subtitles, tower lists and drawings."""

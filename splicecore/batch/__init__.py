"""Many files at once: finding them, one row for each, and the files written."""

"""What a file says of itself: its metadata and its Content Credentials."""

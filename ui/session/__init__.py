"""A visitor's state, and the queue for their heavy work."""

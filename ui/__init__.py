"""What the pages share: their frame, the visitor's state, the work queue and the figures."""

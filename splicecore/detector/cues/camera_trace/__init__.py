"""The camera trace: a learned description of how an area was captured and processed."""

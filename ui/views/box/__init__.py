"""The parts of the Box page."""

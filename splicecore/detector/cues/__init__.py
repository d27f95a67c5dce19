"""The cues that the check fuses."""

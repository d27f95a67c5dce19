"""The two exercises of the Workshop page."""

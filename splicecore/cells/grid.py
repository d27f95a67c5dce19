"""The grid that every map is measured on."""

CELL = 8
"""The side of a cell in pixels. Cells coincide with the blocks of a JPEG."""

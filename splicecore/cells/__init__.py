"""The grid of 8×8 pixels, and what is measured on it for more than one method.

A cell is 8×8 pixels on a JPEG's own grid; only the JPEG code calls it a block, as the standard
does. A block is the square of cells that the check gives one value, and the pool is its side in
cells. A window is the area round a point that one feature vector describes. A strip is the rows
that one thread works on. Stored and upright pixels are those before and after the EXIF turn.
"""

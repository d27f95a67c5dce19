"""Reading the pictures on a page, in browser tests."""

import numpy as np

EXTENT = "(shape) => { const b = shape.getBBox(); return [b.x, b.y, b.width, b.height] }"


def in_view(picture):
    """Left, top, width and height, in the photo's pixels."""
    return np.array(picture.locator("svg").get_attribute("viewBox").split(), float)

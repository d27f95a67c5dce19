"""A page to draw seeded text, icons and photos on, which remembers where the photos went."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from splicecore.base.geometry import Box

Colour = tuple[int, ...]

_PROSE = (
    "breaking video shows the moment crowds gather near old bridge this morning after storm "
    "officials say roads remain closed when you finally see it live from city square today"
)


class Sheet:
    def __init__(self, image: Image.Image, rng: np.random.Generator) -> None:
        self.image, self.rng = image, rng
        self.draw = ImageDraw.Draw(image, "RGBA")
        self.panels: list[Box] = []

    def between(self, low: float, high: float) -> int:
        return round(self.rng.uniform(low, high))

    def words(self, count: int) -> str:
        return " ".join(self.rng.choice(_PROSE.split(), count))

    def fill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        corners = box.left, box.top, box.left + box.width - 1, box.top + box.height - 1
        self.draw.rounded_rectangle(corners, radius, colour)

    def paragraph(self, left: int, top: int, width: int, size: int, lines: int, ink: Colour) -> int:
        """Writes lines of text, and returns the row below them."""
        font, pitch = ImageFont.load_default(size), round(size * 1.35)
        for line in range(lines):
            text = self.words(width // size)[: int(1.8 * width / size)]
            self.draw.text((left, top + line * pitch), text, ink, font)
        return top + lines * pitch

    def icons(self, left: int, top: int, width: int, size: int, ink: Colour) -> int:
        """Draws a row of icons, and returns the row below them."""
        for x in np.linspace(left, left + width - size, 5).tolist():
            corners = x, top, x + size, top + size
            self.draw.rounded_rectangle(corners, self.between(2, size / 2), outline=ink, width=3)
        return top + size

    def thumbnail(self, photo: Image.Image, box: Box, radius: int = 0) -> None:
        """Covers the box with the photo, without counting it as a panel."""
        outline = Image.new("L", box[2:])
        ImageDraw.Draw(outline).rounded_rectangle(
            (0, 0, box.width - 1, box.height - 1), radius, 255
        )
        self.image.paste(ImageOps.fit(photo, box[2:], Image.Resampling.LANCZOS), box[:2], outline)

    def panel(self, photo: Image.Image, box: Box, radius: int = 0) -> int:
        """Covers the box with the photo, and returns the row below it."""
        self.thumbnail(photo, box, radius)
        self.panels.append(box)
        return box.top + box.height

"""Text in pictures."""

from PIL import ImageFont


def wrapped(text: str, size: float, width: float) -> list[str]:
    """`text` in lines that fit `width` pixels, in letters that are `size` pixels high."""
    font = ImageFont.load_default(size)
    first, *words = text.split()
    lines = [first]
    for word in words:
        if font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines

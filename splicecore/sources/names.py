"""What a picture within a file is called."""

from splicecore.messages import Message, say


def part_name(file: str, label: Message | None) -> str:
    """For a person: "clip.mp4, frame at 0:04.200"."""
    return say("sources-within", whole=file, part=label) if label else file


def part_address(file: str, code: str | None) -> str:
    """For a table, in which one row names another: "clip.mp4#0:04.200"."""
    return f"{file}#{code}" if code else file

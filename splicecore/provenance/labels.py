"""The labels in ordinary metadata that say how a picture was made. None of them is signed."""

from collections.abc import Iterator

from splicecore.base.printable import one_line
from splicecore.provenance import description
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.statements import Kind, Statement, kind_of
from splicecore.provenance.text import joined, json_object, passage

_CREDIT_LINES: dict[str, tuple[Kind, str]] = {  # whole, in lower case; the kind and the tool
    "made with google ai": ("generated", "Google AI"),
    "edited with google ai": ("ai_edited", "Google AI"),
    "ai-edited with google photos": ("ai_edited", "Google Photos"),
    "apple photos clean up": ("ai_edited", "Apple Photos Clean Up"),
    "apple image playground": ("generated", "Apple Image Playground"),
    "imagined with ai": ("generated", "Meta AI"),
}


def label_statements(metadata: Metadata) -> Iterator[Statement]:
    xmp = metadata.xmp
    for credit in description.credits(metadata):
        if line := _CREDIT_LINES.get(one_line(credit).lower()):
            yield Statement(*line)
    tool, prompt = joined(xmp["AISystemUsed"]), passage(" ".join(xmp["AIPromptInformation"]))
    for name, values in list(xmp.items()):
        owner, _, field = name.rpartition("/")
        # Meta's files have it under an older name, and in a spelling of their own.
        if field.lower() in ("digitalsourcetype", "digitalsourcefiletype"):
            for kind in filter(None, map(kind_of, values)):
                statement = Statement(kind, tool, prompt)
                if not owner:
                    yield statement
                elif statement.involves_ai:  # said of an ingredient, so of a part at least
                    yield Statement("ai_edited", tool, prompt)
    # China's standard label, GB 45438-2025. Its value 1 is certain, and 2 and 3 are suspicions.
    for text in (*xmp["AIGC"], metadata.texts.get("AIGC", ""), metadata.user_comment):
        label = json_object(text)
        label = label["AIGC"] if isinstance(label.get("AIGC"), dict) else label
        if str(label.get("Label")) == "1" and "ContentProducer" in label:
            yield Statement("generated")
    if "Screenshot" in description.comments(metadata):  # as Apple's systems mark theirs
        yield Statement("screen_capture")

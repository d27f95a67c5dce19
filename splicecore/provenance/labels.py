"""The labels in ordinary metadata that say how a picture was made. None of them is signed.

The IPTC's fields on AI mean "generated" if the file has no source type. Beside the source type of a
photo, a prompt means "ai_edited", and a system's name alone means nothing, since it may only have
removed noise.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from splicecore.base.printable import one_line
from splicecore.provenance import description, samsung
from splicecore.provenance.metadata import Metadata
from splicecore.provenance.statements import Kind, Statement, kind_of
from splicecore.provenance.text import as_object, json_object, passage

_CREDIT_LINES: dict[str, tuple[Kind, str]] = {  # whole, in lower case; the kind and the tool
    "made with google ai": ("generated", "Google AI"),
    "edited with google ai": ("ai_edited", "Google AI"),
    "ai-edited with google photos": ("ai_edited", "Google Photos"),
    "apple photos clean up": ("ai_edited", "Apple Photos Clean Up"),
    "apple image playground": ("generated", "Apple Image Playground"),
    "imagined with ai": ("generated", "Meta AI"),
}
_AI_FIELDS = ("AISystemUsed", "AISystemVersionUsed", "AIPromptInformation", "AIPromptWriterName")
_DENIAL = re.compile(r"(?i:none|no|n/?a|not applicable|no ai( used)?|false|0|-*)")
_SAMSUNG_AI = re.compile(r'genAIType\\*" ?: ?[\\"]*[1-9]')  # at times in JSON within the JSON


def label_statements(metadata: Metadata) -> Iterator[Statement]:
    for credit in description.credits(metadata):
        if line := _CREDIT_LINES.get(one_line(credit).lower()):
            yield Statement(*line)
    yield from _iptc_statements(metadata)
    if _SAMSUNG_AI.search(metadata.texts.get(samsung.EDIT_RECORD, "")):
        yield Statement("ai_edited", "Samsung Galaxy AI")
    if _has_aigc_label(metadata):
        yield Statement("generated")
    if "Screenshot" in description.comments(metadata):  # as Apple's systems mark theirs
        yield Statement("screen_capture")


def _iptc_statements(metadata: Metadata) -> Iterator[Statement]:
    """The digital source type, and the four fields on AI of the IPTC's standard 2025.1."""
    system, version, prompt, writer = (
        "; ".join(value for value in metadata.xmp[name] if not _DENIAL.fullmatch(value))
        for name in _AI_FIELDS
    )
    said = Statement("generated", one_line(f"{system} {version}"), passage(prompt))
    has_own_type = False
    for name, values in metadata.xmp.items():
        owner, _, field = name.rpartition("/")
        # Meta's files have it under an older name, and in a spelling of their own.
        if values and field.lower() in ("digitalsourcetype", "digitalsourcefiletype"):
            has_own_type |= not owner
            for kind in filter(None, map(kind_of, values)):
                if not owner:
                    yield replace(said, kind=kind)
                elif Statement(kind).involves_ai:  # said of an ingredient, so of a part at least
                    yield replace(said, kind="ai_edited")
    # The standard reserves these fields for what generated the picture. Beside the source type of
    # a photo, a system may only have removed noise, but a prompt has changed what it shows.
    if not has_own_type and (system or prompt or writer):
        yield said
    elif prompt:
        yield replace(said, kind="ai_edited")


def _has_aigc_label(metadata: Metadata) -> bool:
    """China's label. In GB 45438-2025, its value 1 is certain, and 2 and 3 are suspicions."""
    xmp = metadata.xmp
    texts = [*xmp["AIGC"], *(text for key, text in metadata.texts.items() if key.upper() == "AIGC")]
    texts += [*description.comments(metadata), *description.captions(metadata)]
    # In XMP it can be a structure, in place of JSON.
    if xmp["AIGC/ContentProducer"] and "1" in xmp["AIGC/Label"]:
        return True
    return any(
        (str(label.get("label")) == "1" and "contentproducer" in label)
        or label.keys() >= {"serviceprovider", "time", "contentid"}  # the guideline of 2023
        for label in map(_aigc_label, texts)
    )


def _aigc_label(text: str) -> dict[str, object]:
    """Its fields in lower case. Writers escape it twice, name it, or wrap it in another object."""
    label = json_object(html.unescape(text).removeprefix("AIGC").lstrip(": "))
    inner = label.get("AIGC") or label.get("aigc") or label
    fields = json_object(inner) if isinstance(inner, str) else as_object(inner)
    return {name.lower(): value for name, value in fields.items()}

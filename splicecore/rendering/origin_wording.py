"""The sentences on what a file declares of its own making."""

from splicecore.provenance.origin import Origin
from splicecore.provenance.statements import Declared, Kind, Statement
from splicecore.provenance.validation import Status
from splicecore.rendering import credentials_wording

METADATA_CAVEAT = (
    "Missing metadata proves nothing: most websites and chat apps remove it. "
    "Metadata that is present is easy to change."
)
THUMBNAIL_HINT = "If it shows something that the photo does not, the photo was changed later."
THUMBNAILS_LEFT_OUT = (
    "The file holds thumbnails. They are left out of this report, because they can show what "
    "was cropped out of the photo."
)
BROKEN_HEADLINE = "The Content Credentials of this file do not hold."
UNLABELLED_FILES = "Where a file has no AI label, whether AI made it was not checked."
DECLARED_LABELS: dict[Declared, str] = {
    "generated": "Made by AI",
    "ai_edited": "Edited with AI",
    "composite": "Composite",
}

_HEADLINES: dict[Kind, str] = {
    "generated": "This file says that it was made by AI.",
    "ai_edited": "This file says that it was edited with AI.",
    "composite": "This file says that it is a composite of several pictures.",
    "computer_made": "This file says that it was made on a computer, not with a camera.",
    "screen_capture": "This file says that it is a screen capture.",
}
_SIGNATURES: dict[Status, str] = {
    "trusted": "The statement is signed, and the signer is on the C2PA trust list.",
    "valid": "The statement is signed and intact, but the signer's name could not be confirmed.",
    "expired": "The statement is signed and intact, but the signer's certificate has expired.",
    "broken": "The statement was signed, but its Content Credentials are broken, so it counts as "
    "unsigned.",
}
_UNSIGNED = "The statement is not signed: it stands in metadata that anyone can write."
_NO_LABEL = "No AI label was found in this file. Whether AI made the picture was not checked."
_NO_LABEL_READ = (
    "No AI label was found in this file, but some of its metadata could not be read. Whether AI "
    "made the picture was not checked."
)
_CHECK_OF_AI = (
    "The check of the pixels looks only for pasted and cloned parts. It can neither confirm this "
    "statement nor rule it out."
)
_BESIDE_THE_CHECK: dict[Kind, str] = {
    "generated": _CHECK_OF_AI,
    "ai_edited": _CHECK_OF_AI,
    "composite": "The check of the pixels misses many composites, so it cannot rule this out.",
    "computer_made": _CHECK_OF_AI,
    "screen_capture": "A screen capture keeps little of a photo's evidence. Ask for the original.",
}
_MOST_PARTS = 5


def headline(statement: Statement) -> str:
    return _HEADLINES[statement.kind]


def signature(statement: Statement) -> str:
    """Whether the statement is signed, and what the signature is worth."""
    return _SIGNATURES.get(statement.signature, _UNSIGNED)


def beside_the_check(statement: Statement) -> str:
    """How the statement and the verdict on the pixels go together."""
    return _BESIDE_THE_CHECK[statement.kind]


def particulars(statement: Statement) -> list[tuple[str, str]]:
    """Labels, and values in the file's own words."""
    parts = ", ".join(statement.parts[:_MOST_PARTS]) + ", …" * (len(statement.parts) > _MOST_PARTS)
    rows = [
        ("Tool", statement.tool),
        ("Prompt", statement.prompt),
        ("Placed in it", parts),
        ("Signed by", statement.signer),
    ]
    return [(label, value) for label, value in rows if value]


def summary(statement: Statement) -> str:
    """All but the prompt in one line, for a table or a terminal."""
    named = (f"{label}: {value}." for label, value in particulars(statement) if label != "Prompt")
    return " ".join([headline(statement), signature(statement), *named])


def remarks(origin: Origin) -> list[str]:
    """What stands with the verdict: that generation was not checked, and any credentials."""
    credentials, statement = origin.credentials, origin.statement
    told_already = statement and statement.signature == credentials.status
    sentences = [not_checked(origin)]
    is_news = credentials.status != "absent" and not told_already
    if is_news or credentials_wording.has_fault(credentials):
        sentences.append(f"Content Credentials. {credentials_wording.status(credentials)}")
    return list(filter(None, sentences))


def not_checked(origin: Origin) -> str:
    """What must be said of a file with no AI label; empty if it has one."""
    if origin.statement and origin.statement.involves_ai:
        return ""
    unread = origin.metadata.text_is_damaged or origin.credentials.standing.fault == "unreadable"
    return _NO_LABEL_READ if unread or origin.credentials.status == "remote" else _NO_LABEL

"""The sentences on Content Credentials and the history in them."""

import re

from splicecore.provenance.credentials import Credentials, Stamp
from splicecore.provenance.history import MAX_STEPS, Step, ingredients
from splicecore.provenance.manifests import Action
from splicecore.provenance.trust import trust_lists
from splicecore.provenance.validation import Fault, Standing, Status

STATUS_LABELS: dict[Status, str] = {
    "absent": "None",
    "trusted": "Trusted",
    "valid": "Valid",
    "expired": "Expired",
    "broken": "Broken",
    "remote": "On the web",
}

_STATUSES: dict[Status, str] = {
    "absent": "Absent. Most photos have none, and most websites remove them.",
    "trusted": "Trusted: the file is unchanged since it was signed, and the signer is on the C2PA "
    "trust list. That says nothing of the scene or of what happened before.",
    "valid": "Valid: the file is unchanged since it was signed, but the signer's name could not be "
    "confirmed. That says nothing of the scene or of what happened before.",
    "expired": "Expired: the file is unchanged since it was signed, but the signer's certificate "
    "is out of date, and no time stamp shows that it was in date at the signing.",
    "broken": "Broken: they cannot vouch for this file.",
    "remote": "Not in the file. It points to credentials on the web, which were not fetched.",
}
_INGREDIENT_STATUSES: dict[Status, str] = {
    "absent": "None, so nothing is known of where it came from.",
    "trusted": "Intact when it was used.",
    "valid": "Intact when it was used.",
    "expired": "Intact, but the signer's certificate is out of date.",
    "broken": "Broken.",
}
_FAULTS: dict[Fault, str] = {
    "file_changed": "The file was changed after it was signed.",
    "signature": "The signature does not match.",
    "contents": "Their contents were changed or are incomplete.",
    "revoked": "The signer's certificate was revoked.",
    "certificate": "The signer's certificate is not valid for Content Credentials.",
    "ingredient": "The credentials of an earlier version or an ingredient do not hold: “{}”.",
    "unreadable": "They are damaged and cannot be read.",
    "other": "The C2PA library rejects them for this reason: “{}”.",
}
_STAMPS: dict[Stamp, str] = {
    "none": "No time stamp",
    "verified": "{}, by a time stamp from an authority on the trust list",
    "unverified": "{}, by a time stamp whose authority could not be verified",
    "invalid": "It has a time stamp that cannot be verified",
}
_ROLES = {
    "parentOf": "Opened to make number {}",
    "componentOf": "Placed in number {}",
    "inputTo": "An input to number {}",
}
_ACTIONS = {  # those whose own name does not say it
    "c2pa.color_adjustments": "Colour or exposure adjusted",
    "c2pa.adjustedColor": "Colour or exposure adjusted",
    "c2pa.drawing": "Drawn or painted on",
    "c2pa.orientation": "Turned or flipped",
    "c2pa.placed": "Another picture placed in it",
    "c2pa.removed": "A placed picture removed",
    "c2pa.deleted": "Part of it deleted",
    "c2pa.unknown": "Changed in a way that was not recorded",
}
_SOURCES = {  # the IPTC's digital source types, likewise
    "trainedAlgorithmicMedia": "generative AI",
    "compositeWithTrainedAlgorithmicMedia": "in part by generative AI",
    "compositedWithTrainedAlgorithmicMedia": "in part by generative AI",
    "compositeSynthetic": "in part by generative AI",
    "digitalCapture": "camera capture",
    "computationalCapture": "camera capture, merged from several frames",
    "compositeCapture": "composite of several captures",
}
_MOST_ACTIONS = 40


def status(credentials: Credentials) -> str:
    """Their standing with its reason, and a warning if an ingredient's are broken."""
    sentences = [_STATUSES[credentials.status], _fault(credentials.standing)]
    if _has_broken_ingredient(credentials):
        sentences.append("It was made from a file whose own credentials are broken.")
    return " ".join(filter(None, sentences))


def has_fault(credentials: Credentials) -> bool:
    """Whether `status` has a reason to give, of these credentials or of an ingredient's."""
    return bool(credentials.standing.fault) or _has_broken_ingredient(credentials)


def rows(credentials: Credentials) -> list[tuple[str, str]]:
    """Labels and plain-text values, for a page or a report."""
    found = [("Content Credentials", status(credentials))]
    if manifest := credentials.manifest:
        lists, signed_at = trust_lists(), _time(manifest.signed_at) or "An unknown date"
        source = "The C2PA's official lists (CC BY 4.0)" if lists.bundled else "This server's own"
        found += [
            ("Signed by", manifest.signer or "Not stated"),
            ("Signer checked", _signer_check(credentials)),
            ("Signed on", _STAMPS[credentials.stamp].format(signed_at)),
            ("Signed with", manifest.tool or "Not stated"),
            ("Trust lists", f"{source}, of {lists.day}. Revocation was not looked up."),
        ]
    return found


def step_title(step: Step) -> str:
    return (step.ingredient.title or "Untitled") if step.ingredient else "This file"


def step_rows(step: Step) -> list[tuple[str, str]]:
    """What the credentials record of one file in the history."""
    found = []
    if step.ingredient:
        role = _ROLES.get(step.ingredient.relationship, "Used in number {}")
        standing = f"{_INGREDIENT_STATUSES[step.standing.status]} {_fault(step.standing)}"
        found += [("Role", role.format(step.used_in)), ("Its credentials", standing.strip())]
    if manifest := step.manifest:
        actions = list(dict.fromkeys(map(_action, manifest.actions)))
        more = [f"and {len(actions) - _MOST_ACTIONS} more"] * (len(actions) > _MOST_ACTIONS)
        found += [
            ("Tool", manifest.tool),
            ("Actions", "; ".join(actions[:_MOST_ACTIONS] + more) or "None recorded"),
            ("Signer's stated name", manifest.signer if step.ingredient else ""),
            ("Stated time", _time(manifest.signed_at) if step.ingredient else ""),
        ]
    return [(label, value) for label, value in found if value]


def steps_left_out(credentials: Credentials) -> str:
    count = 1 + len(ingredients(credentials.manifest))
    return f"Only the first {MAX_STEPS} of {count} files are shown." if count > MAX_STEPS else ""


def _has_broken_ingredient(credentials: Credentials) -> bool:
    return any(part.standing.fault for _, part in ingredients(credentials.manifest))


def _fault(standing: Standing) -> str:
    return _FAULTS[standing.fault].format(standing.explanation) if standing.fault else ""


def _signer_check(credentials: Credentials) -> str:
    if credentials.status == "trusted":
        return "Yes: the certificate leads to one on the trust list."
    if credentials.status == "valid" and credentials.listed:
        return (
            "In part: the certificate leads to one on the trust list, but it has expired, and "
            "only an unverified time stamp shows that it was in date at the signing."
        )
    if credentials.status == "valid":
        return "No: the signer is not on the trust list, and anyone can claim a name."
    return "No: the name is as the credentials state it."


def _time(stamp: str) -> str:
    return stamp.replace("T", " ").replace("+00:00", " UTC")


def _action(action: Action) -> str:
    name = _ACTIONS.get(action.name) or _words(action.name.removeprefix("c2pa.")).capitalize()
    source = action.source_type.rpartition("/")[2]
    notes = (_SOURCES.get(source) or _words(source), action.tool, action.description)
    return f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name


def _words(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name).lower()

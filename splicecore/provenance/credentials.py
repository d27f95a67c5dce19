"""Content Credentials (C2PA), validated without any network request."""

import io
import json
import re
from dataclasses import dataclass
from typing import Any, Literal

import c2pa

from splicecore.base.printable import one_line

Status = Literal["absent", "valid", "broken", "remote"]

_OFFLINE = {
    "verify": {"remote_manifest_fetch": False, "ocsp_fetch": False},
    "core": {"allowed_network_hosts": [], "decode_identity_assertions": False},
}
_AI_SOURCE_TYPES = {  # the IPTC's digital source types, which C2PA and XMP both use
    "trainedAlgorithmicMedia": "made by generative AI",
    "compositeWithTrainedAlgorithmicMedia": "edited with generative AI",
    "compositedWithTrainedAlgorithmicMedia": "edited with generative AI",
    "compositeSynthetic": "a composite with synthetic parts",
}
_STATUS_LINES: dict[Status, str] = {
    "absent": "Absent. Most photos have none, and most websites remove them.",
    "valid": "Valid: the file is unchanged since it was signed. That says nothing of what "
    "happened before.",
    "broken": "Broken: do not rely on what they declare.",
    "remote": "Not in the file. It points to credentials on the web, which were not fetched.",
}
_FAULTS = {  # by the start of C2PA's failure code
    r"assertion\.\w+Hash\.mismatch": "The file was changed after it was signed.",
    r"assertion\.": "Their contents were changed or are incomplete.",
    r"claimSignature\.mismatch": "The signature does not match.",
    r"signingCredential\.(?!untrusted)|claimSignature\.outsideValidity": "The signer's "
    "certificate has expired or is not valid.",
}


@dataclass(frozen=True)
class Credentials:
    status: Status
    signer: str = ""
    signed_at: str = ""
    tool: str = ""
    ai: str = ""
    """What any of the manifests declares about generative AI."""
    fault: str = ""

    def rows(self) -> list[tuple[str, str]]:
        """Labels and plain-text values, for a page or a report."""
        rows = [("Content Credentials", f"{_STATUS_LINES[self.status]} {self.fault}".strip())]
        if self.signer:
            rows += [
                ("Signed by", self.signer),
                (
                    "Signer checked",
                    "No: not checked against a trust list. Anyone can claim a name.",
                ),
                ("Signed on", self.signed_at or "No time stamp"),
                ("Signed with", self.tool or "Not stated"),
                ("AI declared in credentials", f"Yes: {self.ai}" if self.ai else "None declared"),
            ]
        return rows


def read_credentials(data: bytes, format: str) -> Credentials:
    """The credentials in a file's bytes, whose `format` is that of its `Photo`."""
    try:
        with (
            c2pa.Context.from_dict(_OFFLINE) as context,
            c2pa.Reader(format.lower(), io.BytesIO(data), context=context) as reader,
        ):
            return _summarise(json.loads(reader.json()))
    except (c2pa.C2paError.ManifestNotFound, c2pa.C2paError.NotSupported):
        return Credentials("absent")
    except c2pa.C2paError as error:
        if str(error).startswith("Remote"):
            return Credentials("remote")
        # Its parsers also refuse odd files that never had credentials. Those are not "broken".
        if re.search(rb"jumdc2pa", data):
            return Credentials("broken", fault="They are damaged and cannot be read.")
        return Credentials("absent")


def declared_ai(source_types: list[str]) -> str:
    """Plain words for those digital source types (URIs) that mean generative AI."""
    names = (source_type.rpartition("/")[2] for source_type in source_types)
    return "; ".join(dict.fromkeys(_AI_SOURCE_TYPES[n] for n in names if n in _AI_SOURCE_TYPES))


def _summarise(store: dict[str, Any]) -> Credentials:
    manifests = store.get("manifests", {})
    active = manifests.get(store.get("active_manifest"), {})
    signature = active.get("signature_info", {})
    names = dict.fromkeys(filter(None, (signature.get("issuer"), signature.get("common_name"))))
    tools = [tool.get("name") for tool in active.get("claim_generator_info", [])]
    codes = [status["code"] for status in store.get("validation_status", [])]
    faults = (words for code, words in _FAULTS.items() if any(re.match(code, c) for c in codes))
    valid = store.get("validation_state") in ("Valid", "Trusted")
    return Credentials(
        status="valid" if valid else "broken",
        signer=one_line(", ".join(names)) or "Not stated",
        signed_at=one_line(signature.get("time")),
        tool=one_line(tools[0] if tools else active.get("claim_generator")),
        ai=declared_ai(_source_types(manifests)),
        fault="" if valid else next(faults, ""),
    )


def _source_types(node: object) -> list[str]:
    """Every digital source type in the manifests: actions, templates and IPTC assertions."""
    if isinstance(node, list):
        return [found for child in node for found in _source_types(child)]
    if not isinstance(node, dict):
        return []
    own = [str(value) for key, value in node.items() if key.lower().endswith("digitalsourcetype")]
    return own + _source_types(list(node.values()))

"""What the C2PA library's validation codes come to: a status, and the true reason for it.

A file that was time-stamped while its certificate was valid stays intact after that expires. If the
stamp's authority is not on the list, its date is unverified, and the file is then at most "valid".
Stamps in claims of version 1 are always unverified, because the library does not check their
authority. An ingredient that was already broken when it was used adds a warning, and leaves the
file's own status alone.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from splicecore.base.printable import one_line

Status = Literal["absent", "trusted", "valid", "expired", "unverifiable", "broken", "remote"]
Breach = Literal["file_changed", "signature", "contents", "revoked", "ingredient", "unreadable"]
"""Why credentials are broken."""
Hindrance = Literal["certificate", "exclusion", "unsupported", "other"]
"""Why they cannot be verified, though nothing shows a change."""

SIGNER_LIST = "signers"
"""The name under which the library gets the list of signers."""
_UNLISTED = "signingCredential.untrusted"
_OUT_OF_DATE = {"signingCredential.expired", "claimSignature.outsideValidity"}

# Old manifests record these among an ingredient's failures, though nothing failed.
_HARMLESS = re.compile(
    r"timeStamp\.|cawg\.|.*\.(validated|match|trusted|insideValidity|accessible|notRevoked|skipped"
    r"|unknownProvenance|additionalExclusionsPresent)$"
)
_BREACHES: dict[str, Breach] = {  # by the start of the code, the gravest first
    r"claimSignature\.(mismatch|missing)": "signature",
    r"assertion\.(data|boxes|bmff|multiAsset)Hash\.(mismatch|unknownBox)": "file_changed",
    r"assertion\.(missing|undeclared)|(assertion|ingredient)\.hashedURI\.mismatch": "contents",
    r"claim\.missing|ingredient\.(manifest|claimSignature)\.(mismatch|missing)": "contents",
    r"signingCredential\.(ocsp\.)?revoked": "revoked",
}


@dataclass(frozen=True)
class Standing:
    """How one manifest came through validation."""

    status: Status
    fault: Breach | Hindrance | None = None
    code: str = ""
    """The library's code for the fault."""


def is_listed(successes: Iterable[dict[str, Any]]) -> bool:
    """Whether the library found the signer on our list of signers.

    It also accepts one that only the list of time-stamp authorities vouches for. We do not.
    """
    return any(
        success.get("code") == "signingCredential.trusted"
        and f"[{SIGNER_LIST}]" in str(success.get("explanation"))
        for success in successes
    )


def judge(failures: Iterable[dict[str, Any]], listed: bool) -> Standing:
    """The standing of a manifest with these failures, whose signer is `listed` or not."""
    reasons = {
        str(failure.get("code")): one_line(failure.get("explanation")) for failure in failures
    }
    faults = {
        code: explanation
        for code, explanation in reasons.items()
        if code != _UNLISTED and code not in _OUT_OF_DATE and not _HARMLESS.match(code)
    }
    if faults:
        return _faulty(faults)
    if _OUT_OF_DATE & reasons.keys():
        return Standing("expired")
    return Standing("trusted" if listed else "valid")


def _faulty(faults: dict[str, str]) -> Standing:
    # The library gives the code of a changed file also when it rejects the range that a hash
    # leaves out, and has then not compared the file with the hash at all.
    compared = [code for code, reason in faults.items() if "exclusion" not in reason.lower()]
    for pattern, breach in _BREACHES.items():
        for code in compared:
            if re.match(pattern, code):
                return Standing("broken", breach, one_line(code))
    if not compared:
        return Standing("unverifiable", "exclusion")
    if "signingCredential.invalid" in compared:
        return Standing("unverifiable", "certificate")
    return Standing("unverifiable", "other", one_line(compared[0]))

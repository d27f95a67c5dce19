"""What the C2PA library's validation codes come to: a status, and the true reason for it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from splicecore.base.printable import one_line

Status = Literal["absent", "trusted", "valid", "expired", "broken", "remote"]
Fault = Literal[
    "file_changed", "signature", "contents", "revoked", "certificate", "ingredient", "unreadable",
    "other",
]  # fmt: skip

SIGNER_LIST = "signers"
"""The name under which the library gets the list of signers."""
_UNLISTED = "signingCredential.untrusted"
_OUT_OF_DATE = {"signingCredential.expired", "claimSignature.outsideValidity"}

# Old manifests record these among an ingredient's failures, though nothing failed.
_HARMLESS = re.compile(
    r"timeStamp\.|cawg\.|.*\.(validated|match|trusted|insideValidity|accessible|notRevoked|skipped"
    r"|unknownProvenance|additionalExclusionsPresent)$"
)
_FAULTS: dict[str, Fault] = {  # by the start of the code, the gravest first
    r"claimSignature\.(mismatch|missing)": "signature",
    r"assertion\.(data|boxes|bmff)Hash\.mismatch": "file_changed",
    r"assertion\.(hashedURI\.mismatch|missing)": "contents",
    r"signingCredential\.(ocsp\.)?revoked": "revoked",
    r"signingCredential\.invalid": "certificate",
}


@dataclass(frozen=True)
class Standing:
    """How one manifest came through validation."""

    status: Status
    fault: Fault | None = None
    explanation: str = ""
    """The library's own words for the fault."""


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
        return _broken(faults)
    if _OUT_OF_DATE & reasons.keys():
        return Standing("expired")
    return Standing("trusted" if listed else "valid")


def _broken(faults: dict[str, str]) -> Standing:
    for pattern, fault in _FAULTS.items():
        for code, explanation in faults.items():
            # The library gives the same code when it rejects the range that a hash leaves out,
            # and has then not compared the file with the hash at all.
            if re.match(pattern, code) and "exclusion" not in explanation.lower():
                return Standing("broken", fault, explanation)
    code, explanation = next(iter(faults.items()))
    return Standing("broken", "other", explanation or one_line(code))

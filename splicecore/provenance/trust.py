"""The lists of signers and time-stamp authorities that Content Credentials are checked against.

Nothing is downloaded. A folder in SPLICECHECK_TRUST_LISTS must hold both lists under their official
names, or every check stops with an error. Their date is the day on which the signers' list was
written.
"""

import functools
import os
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from splicecore.base.errors import PhotoError

FOLDER_VARIABLE = "SPLICECHECK_TRUST_LISTS"
SIGNERS = "C2PA-TRUST-LIST.pem"
STAMPERS = "C2PA-TSA-TRUST-LIST.pem"

_BUNDLED = Path(__file__).with_name("trust_lists")


class TrustListError(PhotoError):
    """The folder that was named for the trust lists does not hold them."""


@dataclass(frozen=True)
class TrustLists:
    signers: str = field(repr=False)
    """Certificates, as PEM."""
    stampers: str = field(repr=False)
    """Those that are not among the signers too."""
    day: date
    bundled: bool


def trust_lists() -> TrustLists:
    """Those in the folder that `SPLICECHECK_TRUST_LISTS` names, or else the bundled ones."""
    return _load(Path(os.environ.get(FOLDER_VARIABLE) or _BUNDLED))


@functools.cache
def _load(folder: Path) -> TrustLists:
    signers, stampers = _certificates(folder / SIGNERS), _certificates(folder / STAMPERS)
    # The library credits a root that is on both lists to either, at random.
    stampers = [root for root in stampers if root not in signers]
    if folder == _BUNDLED:
        day = date.fromisoformat((folder / "DATE").read_text("ascii").strip())
    else:
        day = datetime.fromtimestamp((folder / SIGNERS).stat().st_mtime, UTC).date()
    return TrustLists(_pem(signers), _pem(stampers), day, bundled=folder == _BUNDLED)


def _pem(roots: list[x509.Certificate]) -> str:
    return "".join(root.public_bytes(Encoding.PEM).decode() for root in roots)


def _certificates(path: Path) -> list[x509.Certificate]:
    try:
        return x509.load_pem_x509_certificates(path.read_bytes())
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "not certificates in PEM form"
        raise TrustListError(
            f"The trust list {path.name} cannot be read ({cause}). Put it into the folder that "
            f"{FOLDER_VARIABLE} names, or unset that variable to use the bundled lists."
        ) from error

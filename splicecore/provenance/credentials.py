"""Content Credentials (C2PA), validated without any network request."""

import functools
import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

import c2pa

from splicecore.provenance.manifests import Manifest, Store
from splicecore.provenance.trust import TrustLists, trust_lists
from splicecore.provenance.validation import SIGNER_LIST, Standing, Status, is_listed, judge

Stamp = Literal["none", "verified", "unverified", "invalid"]

_MANIFEST_STORE = b"jumdc2pa"  # how its box starts, in every format
_UNSUPPORTED = re.compile("version (is )?too new|(?i:prerelease)|unsupported (algorithm|signature)")
# The library refuses a signer whose certificate is for none of the uses that it was told of.
_KEY_USAGES = (
    "1.3.6.1.4.1.62558.2.1",  # signing C2PA claims
    "1.3.6.1.5.5.7.3.36",  # signing documents
    "1.3.6.1.4.1.311.76.59.1.9",  # Microsoft's, for C2PA
)


@dataclass(frozen=True)
class Credentials:
    standing: Standing
    manifest: Manifest | None = None
    """The latest one. The earlier ones hang on its ingredients."""
    listed: bool = False
    """Whether the signer's certificate leads to one on the trust list."""
    stamp: Stamp = "none"
    """`unverified` is a sound time stamp from an authority that is not known to be on the list."""

    @property
    def status(self) -> Status:
        return self.standing.status


def read_credentials(data: bytes, format: str) -> Credentials:
    """The credentials in a file's bytes, whose `format` is named as Pillow names it.

    Raises:
        TrustListError: If other lists than the bundled ones were asked for and cannot be read.
    """
    try:
        strict = _validated(data, format, listed_stamps_only=True)
        if strict.stamp != "unverified" or strict.status == "trusted":
            return strict
        # The library drops a stamp from an unlisted authority, and then tests the certificate
        # against today's date, so that sound files would expire as they age.
        lenient = _validated(data, format, listed_stamps_only=False)
    except (c2pa.C2paError.ManifestNotFound, c2pa.C2paError.NotSupported):
        return Credentials(Standing("absent"))
    except c2pa.C2paError as error:
        if str(error).startswith("Remote"):
            return Credentials(Standing("remote"))
        if _UNSUPPORTED.search(str(error)):
            return Credentials(Standing("unverifiable", "unsupported"))
        # Its parsers also refuse odd files that never had credentials. Those are not "broken".
        had_some = _MANIFEST_STORE in data
        return Credentials(Standing("broken", "unreadable") if had_some else Standing("absent"))
    # Anyone can make such a stamp for any date, so it cannot make an expired signer trusted.
    standing = Standing("valid") if lenient.status == "trusted" else lenient.standing
    return replace(lenient, standing=standing, stamp="unverified")


def _validated(data: bytes, format: str, listed_stamps_only: bool) -> Credentials:
    with _reader(data, format, trust_lists(), listed_stamps_only) as reader:
        store = json.loads(reader.json())
        resource = functools.cache(functools.partial(_resource, reader))
        manifest = Store(store, resource).manifest(store.get("active_manifest"))
    results = store.get("validation_results", {})
    own = results.get("activeManifest", {})
    codes = {entry["code"] for entries in own.values() for entry in entries}
    listed = is_listed(own.get("success", []))
    standing = judge(own.get("failure", []), listed)
    if standing.status != "broken":
        standing = _fault_in_history(results) or standing
    if manifest is None or not own:
        standing = Standing("broken", "unreadable")
    version = store.get("manifests", {}).get(store.get("active_manifest"), {}).get("claim_version")
    return Credentials(standing, manifest, listed, _stamp(codes, version))


@contextmanager
def _reader(data: bytes, format: str, lists: TrustLists, listed_stamps_only: bool) -> Iterator[Any]:
    settings = {
        "verify": {
            "remote_manifest_fetch": False,
            "ocsp_fetch": False,
            "verify_timestamp_trust": listed_stamps_only,
        },
        "core": {"allowed_network_hosts": [], "decode_identity_assertions": False},
        "trust": {
            "trust_config": "\n".join(_KEY_USAGES),
            "anchors": [
                {
                    "trust_anchors": lists.signers,
                    "trust_kind": "manifest",
                    "trust_uri": SIGNER_LIST,
                },
                {"trust_anchors": lists.stampers, "trust_kind": "tsa", "trust_uri": "stampers"},
            ],
        },
    }
    with (
        c2pa.Context.from_dict(settings) as context,
        c2pa.Reader(format.lower(), io.BytesIO(data), context=context) as reader,
    ):
        yield reader


def _resource(reader: Any, address: str) -> bytes:
    file = io.BytesIO()
    try:
        reader.resource_to_stream(address, file)
    except c2pa.C2paError:  # a signer may redact a thumbnail
        return b""
    return file.getvalue()


def _fault_in_history(results: dict[str, Any]) -> Standing | None:
    """A fault in an ingredient's credentials that the signer did not record, so it came later."""
    deltas = (delta["validationDeltas"] for delta in results.get("ingredientDeltas", []))
    found = judge([failure for delta in deltas for failure in delta["failure"]], listed=False)
    return replace(found, fault="ingredient") if found.fault else None


def _stamp(codes: set[str], claim_version: int | None) -> Stamp:
    if codes & {"timeStamp.mismatch", "timeStamp.malformed", "timeStamp.outsideValidity"}:
        return "invalid"
    # In a claim of version 1, the library calls a stamp trusted without looking at the list.
    if "timeStamp.trusted" in codes and claim_version != 1:
        return "verified"
    return "unverified" if any(code.startswith("timeStamp.") for code in codes) else "none"

"""Files with Content Credentials, signed by throw-away certificates."""

import hashlib
import io
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import c2pa
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding
from cryptography.x509.oid import ExtendedKeyUsageOID

from tests.files import noise, png_chunk, saved

SOURCE_TYPES = "http://cv.iptc.org/newscodes/digitalsourcetype/"
RGB = noise((16, 16, 3))

_OFFLINE = {
    "verify": {"remote_manifest_fetch": False, "ocsp_fetch": False, "verify_after_sign": False},
    "trust": {"trust_config": "1.2.3.4"},  # lets it sign with a certificate for an unknown use
}
_SHA256 = bytes.fromhex("300d06096086480165030402010500")
_ECDSA_SHA256 = bytes.fromhex("300a06082a8648ce3d040302")
_TST_INFO = bytes.fromhex("060b2a864886f70d0109100104")
_PKCS = bytes.fromhex("06092a864886f70d01")


@dataclass
class Identity:
    key: ec.EllipticCurvePrivateKey
    certificate: x509.Certificate
    issuer: "Identity | None"

    @property
    def pem(self):
        return self.certificate.public_bytes(Encoding.PEM).decode()

    def sign(self, data):
        return self.key.sign(data, ec.ECDSA(hashes.SHA256()))


def identity(name, issuer=None, usage=ExtendedKeyUsageOID.EMAIL_PROTECTION, life=86400, ocsp=None):
    """A root, or with an `issuer` a leaf. Its certificate lasts for `life` more seconds."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject, issuer_key = x509.Name.from_rfc4514_string(name), issuer.key if issuer else key
    builder = x509.CertificateBuilder(
        issuer.certificate.subject if issuer else subject,
        subject,
        key.public_key(),
        1,
        now - timedelta(days=1),
        now + timedelta(seconds=life),
    )
    root = issuer is None
    critical = [
        x509.BasicConstraints(ca=root, path_length=None),
        x509.KeyUsage(not root, *[False] * 4, root, root, False, False),
        *([] if root else [x509.ExtendedKeyUsage([usage])]),
    ]
    others = [
        x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer_key.public_key()),
    ]
    if ocsp:
        way = x509.oid.AuthorityInformationAccessOID.OCSP, x509.UniformResourceIdentifier(ocsp)
        others.append(x509.AuthorityInformationAccess([x509.AccessDescription(*way)]))
    for extension in critical + others:
        builder = builder.add_extension(extension, critical=extension in critical)
    return Identity(key, builder.sign(issuer_key, hashes.SHA256()), issuer)


ROOT = identity("CN=Test root,O=Test root")
DESK = identity("CN=Picture desk,O=Test News", ROOT)
CLOCK_ROOT = identity("CN=Clock root,O=Clock root")
CLOCK = identity("CN=Clock,O=Clock", CLOCK_ROOT, ExtendedKeyUsageOID.TIME_STAMPING)


def action(name, source_type=None, **fields):
    source = {"digitalSourceType": SOURCE_TYPES + source_type} if source_type else {}
    return {"action": f"c2pa.{name}", **source, **fields}


def created(source_type, **fields):
    return action("created", source_type, **fields)


def signed(
    *actions, format="JPEG", file=None, by=DESK, clock=None, ingredients=(), assertions=None
):
    """`ingredients` are (title, relationship, JPEG or MP4), and `clock` is the address of a TSA."""
    contents = {"c2pa.actions": {"actions": list(actions)}, **(assertions or {})}
    manifest = {
        "claim_generator_info": [{"name": "Test tool"}],
        "assertions": [{"label": label, "data": data} for label, data in contents.items()],
    }
    source, result = io.BytesIO(file or saved(RGB, format)), io.BytesIO()
    chain = by.pem + by.issuer.pem
    with (
        c2pa.Context.from_dict(_OFFLINE) as context,
        c2pa.Signer.from_callback(by.sign, c2pa.C2paSigningAlg.ES256, chain, clock) as signer,
        c2pa.Builder(manifest, context=context) as builder,
    ):
        for title, relationship, data in ingredients:
            ingredient = {"title": title, "relationship": relationship, "label": title}
            kind = "video/mp4" if title.endswith(".mp4") else "image/jpeg"
            builder.add_ingredient(ingredient, kind, io.BytesIO(data))
        builder.sign(signer, format.lower(), source, result)
    return result.getvalue()


def edited(*actions, parent, placed=None, **options):
    """`parent` opened, with the file `placed` put into it, and then the `actions`."""
    steps = [action("opened", parameters={"ingredientIds": ["parent.jpg"]})]
    ingredients = [("parent.jpg", "parentOf", parent)]
    if placed:
        steps.append(action("placed", parameters={"ingredientIds": ["placed.jpg"]}))
        ingredients.append(("placed.jpg", "componentOf", placed))
    return signed(*steps, *actions, ingredients=ingredients, **options)


def signed_with_a_wide_exclusion():
    """An unchanged PNG whose hash leaves out more than its manifest, as Truepic's did.

    The library writes no such file, so this widens the range in one and signs that again.
    """
    data = signed(created("digitalCapture"), format="PNG")
    head, end = 33, 33 + 12 + int.from_bytes(data[33:37])
    store = data[head + 8 : end - 4]

    def box(label):
        start = store.rindex(b"jumb", 0, store.index(label + b"\0")) - 4
        return store[start + 8 : start + int.from_bytes(store[start : start + 4])]

    def exclusion(start):
        return b"estart\x18" + bytes([start]) + b"flength\x1a" + (end - start).to_bytes(4)

    def digest(content):
        return hashlib.sha256(content).digest()

    old = box(b"c2pa.hash.data")
    new = old.replace(exclusion(head), exclusion(24))
    new = new.replace(digest(data[:head] + data[end:]), digest(data[:24] + data[end:]))
    store = store.replace(old, new).replace(digest(old), digest(new))
    claim = box(b"c2pa.claim.v2").partition(b"c2pa.claim.v2\0")[2][8:]
    cose = box(b"c2pa.signature").partition(b"cbor\xd2\x84")[2]
    protected = cose[: 3 + int.from_bytes(cose[1:3])]
    message = b"\x84jSignature1" + protected + b"\x40\x59" + len(claim).to_bytes(2) + claim
    signature = b"".join(half.to_bytes(32) for half in decode_dss_signature(DESK.sign(message)))
    return data[:head] + png_chunk(b"caBX", store[:-64] + signature) + data[end:]


@contextmanager
def mock_server():
    """A time-stamp authority on the loopback address: its URL, and the paths that were asked."""
    paths = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_error(404)

        def do_POST(self):
            paths.append(self.path)
            reply = _time_stamp(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Type", "application/timestamp-reply")
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", paths
        finally:
            server.shutdown()


def _der(tag, *parts):
    body = b"".join(parts)
    size = len(body).to_bytes(1 + (len(body) > 255))
    return bytes([tag]) + (size if len(body) < 128 else bytes([128 + len(size)]) + size) + body


def _time_stamp(request):
    """The answer of RFC 3161 to a short request: version, imprint, nonce, and more."""
    imprint = request[5 : 7 + request[6]]
    rest = request[5 + len(imprint) :]
    nonce = rest[: 2 + rest[1]] if rest[:1] == b"\2" else b""
    one, now = _der(2, b"\1"), _der(0x18, f"{datetime.now(UTC):%Y%m%d%H%M%SZ}".encode())
    info = _der(0x30, one, _der(6, b"\x2a\3"), imprint, one, now, nonce)
    attributes = (
        _der(0x30, _PKCS, b"\x09\3", _der(0x31, _TST_INFO)),
        _der(0x30, _PKCS, b"\x09\4", _der(0x31, _der(4, hashlib.sha256(info).digest()))),
    )
    signer = _der(
        0x30,
        one,
        _der(0x30, CLOCK.certificate.issuer.public_bytes(), one),
        _SHA256,
        _der(0xA0, *attributes),
        _ECDSA_SHA256,
        _der(4, CLOCK.sign(_der(0x31, *attributes))),
    )
    content = _der(
        0x30,
        _der(2, b"\3"),
        _der(0x31, _SHA256),
        _der(0x30, _TST_INFO, _der(0xA0, _der(4, info))),
        _der(0xA0, CLOCK.certificate.public_bytes(Encoding.DER)),
        _der(0x31, signer),
    )
    granted = _der(0x30, _der(2, b"\0"))
    return _der(0x30, granted, _der(0x30, _PKCS, b"\7\2", _der(0xA0, content)))

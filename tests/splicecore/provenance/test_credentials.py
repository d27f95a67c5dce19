import io
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import c2pa
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from splicecore.provenance.credentials import Credentials, read_credentials
from tests.files import noise, saved, xmp

SOURCE_TYPES = "http://cv.iptc.org/newscodes/digitalsourcetype/"
RGB = noise((64, 64, 3))


def certificate(key, issuer_key):
    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(
        x509.Name.from_rfc4514_string("CN=Test root,O=Test root"),
        x509.Name.from_rfc4514_string("CN=Picture desk,O=Test News"),
        key.public_key(),
        1,
        now - timedelta(days=1),
        now + timedelta(days=1),
    )
    for extension in (
        x509.BasicConstraints(ca=False, path_length=None),
        x509.KeyUsage(True, *[False] * 8),
        x509.ExtendedKeyUsage([ExtendedKeyUsageOID.EMAIL_PROTECTION]),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(issuer_key.public_key()),
    ):
        builder = builder.add_extension(extension, critical=False)
    return builder.sign(issuer_key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)


def signed(format="JPEG", source_type="digitalCapture"):
    key, root = (ec.derive_private_key(secret, ec.SECP256R1()) for secret in (11, 12))
    action = {"action": "c2pa.created", "digitalSourceType": SOURCE_TYPES + source_type}
    manifest = {
        "claim_generator_info": [{"name": "Test camera"}],
        "assertions": [{"label": "c2pa.actions", "data": {"actions": [action]}}],
    }
    signer = c2pa.Signer.from_callback(
        lambda data: key.sign(data, ec.ECDSA(hashes.SHA256())),
        c2pa.C2paSigningAlg.ES256,
        certificate(key, root).decode(),
    )
    file = io.BytesIO()
    with signer, c2pa.Builder(manifest) as builder:
        builder.sign(signer, f"image/{format.lower()}", io.BytesIO(saved(RGB, format)), file)
    return file.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "GIF", "BMP"])
def test_plain_files_have_none(format):
    assert read_credentials(saved(RGB, format), format) == Credentials("absent")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "GIF"])
def test_signed_file_is_valid_but_its_signer_is_not_vouched_for(format):
    credentials = read_credentials(signed(format), format)
    assert credentials == Credentials("valid", "Test News, Picture desk", tool="Test camera")
    assert dict(credentials.rows())["Signer checked"].startswith("No")


def test_declared_ai_is_reported():
    rows = dict(read_credentials(signed(source_type="trainedAlgorithmicMedia"), "JPEG").rows())
    assert rows["AI declared in credentials"] == "Yes: made by generative AI"


def test_changed_pixels_break_them():
    data = bytearray(signed())
    data[-20] ^= 1
    credentials = read_credentials(bytes(data), "JPEG")
    assert credentials.status == "broken"
    assert credentials.fault == "The file was changed after it was signed."


def test_changed_claim_breaks_them():
    credentials = read_credentials(signed().replace(b"Test camera", b"Best camera"), "JPEG")
    assert (credentials.status, credentials.fault) == ("broken", "The signature does not match.")


def test_unreadable_manifest_is_broken_not_absent():
    data = signed()
    start = data.index(b"c2pa.claim")
    damaged = data[:start] + bytes(200) + data[start + 200 :]
    assert read_credentials(damaged, "JPEG").status == "broken"


def test_remote_manifest_causes_no_request():
    requests = []

    class Mock(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Mock) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        link = f'dcterms:provenance="http://127.0.0.1:{server.server_port}/manifest.c2pa"'
        data = saved(RGB, "JPEG", xmp=xmp(link))
        try:
            assert read_credentials(data, "JPEG").status == "remote"
            assert requests == []
            # The control: left to its defaults, the library does call the mock for this file.
            with pytest.raises(c2pa.C2paError):
                c2pa.Reader("jpeg", io.BytesIO(data))
            assert requests == ["/manifest.c2pa"]
        finally:
            server.shutdown()

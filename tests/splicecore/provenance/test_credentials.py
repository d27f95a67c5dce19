import io
import time
from datetime import UTC, date, datetime

import c2pa
import pytest
from cryptography import x509

from splicecore.provenance import trust, wording
from splicecore.provenance.credentials import read_credentials
from splicecore.provenance.origin import read_origin
from splicecore.rendering import credentials_wording
from tests.files import saved, xmp
from tests.signing import (
    CLOCK_ROOT,
    RGB,
    ROOT,
    created,
    edited,
    identity,
    mock_server,
    signed,
    signed_with_a_wide_exclusion,
)

CAPTURE = created("digitalCapture")
GENERATED = created("trainedAlgorithmicMedia")
STRANGER = identity("CN=Stranger,O=Stranger")


def rows(data):
    return dict(credentials_wording.rows(read_credentials(data, "JPEG"), True))


def status(data):
    return read_credentials(data, "JPEG").status


def with_changed_pixels(data):
    return data[:-20] + bytes([data[-20] ^ 1]) + data[-19:]


@pytest.fixture
def use_lists(tmp_path, monkeypatch):
    def use(signers, stampers):
        (tmp_path / trust.SIGNERS).write_text(signers.pem)
        (tmp_path / trust.STAMPERS).write_text(stampers.pem)
        monkeypatch.setenv(trust.FOLDER_VARIABLE, str(tmp_path))

    return use


@pytest.fixture(scope="module")
def aged():
    """Two files, with a time stamp and without, whose signer's certificate has since run out."""
    signer = identity("CN=Brief,O=Test News", ROOT, life=8)
    with mock_server() as (clock, _):
        files = signed(GENERATED, by=signer, clock=clock), signed(GENERATED, by=signer)
    left = signer.certificate.not_valid_after_utc - datetime.now(UTC)
    time.sleep(max(left.total_seconds() + 1.1, 0))
    return files


@pytest.fixture(scope="module")
def stamped():
    with mock_server() as (clock, _):
        return signed(CAPTURE, clock=clock)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "GIF", "BMP"])
def test_plain_files_have_none(format):
    assert read_origin(saved(RGB, format)).credentials.status == "absent"


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF", "HEIF", "GIF"])
def test_signed_file_is_valid_but_its_signer_is_not_vouched_for(format):
    origin = read_origin(signed(CAPTURE, format=format))
    shown = dict(credentials_wording.rows(origin.credentials, True))
    assert (origin.credentials.status, origin.declared) == ("valid", None)
    assert (shown["Signed by"], shown["Signed with"]) == ("Test News, Picture desk", "Test tool")
    assert shown["Signer checked"].startswith("No")
    assert shown["Signed on"] == "No time stamp"


def test_the_bundled_lists_hold_the_official_certificates_and_their_date():
    lists = trust.trust_lists()
    for pem, name in (lists.signers, "Google C2PA"), (lists.stampers, "Time"):
        certificates = x509.load_pem_x509_certificates(pem.encode())
        assert any(name in certificate.subject.rfc4514_string() for certificate in certificates)
    assert lists.day >= date(2026, 8, 21)
    assert f"(CC BY 4.0), of {lists.day}" in rows(signed(CAPTURE))["Trust lists"]


def test_a_listed_signer_and_a_listed_clock_are_trusted(use_lists, stamped):
    use_lists(ROOT, CLOCK_ROOT)
    assert status(stamped) == "trusted"
    assert rows(stamped)["Signer checked"].startswith("Yes")
    assert "authority on the trust list" in rows(stamped)["Signed on"]
    assert status(with_changed_pixels(stamped)) == "broken"


def test_an_unlisted_clock_does_not_harm_a_certificate_that_is_in_date(use_lists, stamped):
    use_lists(ROOT, STRANGER)
    assert status(stamped) == "trusted"
    assert "authority could not be verified" in rows(stamped)["Signed on"]


def test_the_list_of_clocks_vouches_for_no_signer(use_lists):
    use_lists(STRANGER, ROOT)
    assert status(signed(CAPTURE)) == "valid"


def test_a_root_on_both_lists_vouches_for_its_signers(use_lists):
    use_lists(ROOT, ROOT)
    assert {status(signed(CAPTURE)) for _ in range(12)} == {"trusted"}


def test_a_statement_is_worth_its_weakest_signature(use_lists):
    use_lists(ROOT, CLOCK_ROOT)
    unlisted = signed(GENERATED, by=identity("CN=Model,O=Lab", STRANGER))
    origin = read_origin(edited(parent=unlisted))
    assert origin.credentials.status == "trusted"
    assert (origin.statement.signature, origin.statement.signer) == ("valid", "Lab, Model")
    assert read_origin(edited(parent=signed(GENERATED))).statement.signature == "trusted"


@pytest.mark.parametrize(("text", "cause"), [(None, "No such file"), ("<html>", "PEM")])
def test_lists_that_cannot_be_read_are_an_error(tmp_path, monkeypatch, text, cause):
    if text:
        (tmp_path / trust.SIGNERS).write_text(text)
    monkeypatch.setenv(trust.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(trust.TrustListError, match=f"{cause}.*SPLICECHECK_TRUST_LISTS"):
        read_origin(saved(RGB, "JPEG"))


def test_stamped_while_the_certificate_was_valid_stays_intact(aged):
    assert status(aged[0]) == "valid"
    assert "authority could not be verified" in rows(aged[0])["Signed on"]


@pytest.mark.parametrize(("clocks", "expected"), [(CLOCK_ROOT, "trusted"), (STRANGER, "valid")])
def test_only_a_listed_clock_keeps_an_expired_signer_trusted(use_lists, aged, clocks, expected):
    use_lists(ROOT, clocks)
    assert status(aged[0]) == expected


def test_expired_with_no_stamp_is_intact_and_still_declares(aged):
    origin = read_origin(aged[1])
    assert (origin.credentials.status, origin.declared) == ("expired", "generated")
    assert "signed and intact" in str(wording.signature(origin.statement))
    assert status(with_changed_pixels(aged[1])) == "broken"


def test_changed_pixels_break_them_and_the_declaration_counts_as_unsigned():
    data = with_changed_pixels(signed(GENERATED))
    assert "The file was changed after it was signed." in rows(data)["Content Credentials"]
    assert "counts as unsigned" in str(wording.signature(read_origin(data).statement))


def test_a_changed_claim_breaks_them():
    data = signed(CAPTURE).replace(b"Test tool", b"Best tool")
    assert rows(data)["Content Credentials"].endswith("The signature does not match.")


def test_a_changed_assertion_breaks_them():
    data = signed(CAPTURE).replace(b"digitalCapture", b"digitalCapturf")
    assert "Their contents were changed" in rows(data)["Content Credentials"]


def test_a_stamp_that_does_not_fit_is_not_called_missing(stamped):
    end = stamped.index(b"Z", stamped.index(b"\x18\x0f20"))
    data = stamped[: end - 1] + bytes([stamped[end - 1] ^ 1]) + stamped[end:]
    assert rows(data)["Signed on"] == "It has a time stamp that cannot be verified"


def test_a_rejected_exclusion_range_is_not_called_a_change():
    shown = str(wording.status(read_credentials(signed_with_a_wide_exclusion(), "PNG")))
    assert shown.startswith("Unverifiable")
    assert "leaves out more of the file" in shown
    assert "changed" not in shown


@pytest.mark.parametrize(
    "usage", ["1.3.6.1.4.1.62558.2.1", "1.3.6.1.5.5.7.3.36", "1.3.6.1.4.1.311.76.59.1.9"]
)
def test_a_certificate_for_signing_claims_or_documents_is_valid(usage):
    signer = identity("CN=Desk,O=News", ROOT, x509.ObjectIdentifier(usage))
    assert status(signed(CAPTURE, by=signer)) == "valid"


def test_a_certificate_for_another_use_is_unverifiable_until_something_is_changed():
    data = signed(GENERATED, by=identity("CN=Web,O=News", ROOT, x509.ObjectIdentifier("1.2.3.4")))
    origin = read_origin(data)
    assert (origin.credentials.status, origin.declared) == ("unverifiable", "generated")
    assert "counts as unsigned" in str(wording.signature(origin.statement))
    assert status(with_changed_pixels(data)) == "broken"
    assert status(data.replace(b"Test tool", b"Best tool")) == "broken"


def test_a_claim_of_a_later_version_is_unverifiable():
    assert status(signed(CAPTURE).replace(b"c2pa.claim.v2", b"c2pa.claim.v9")) == "unverifiable"


def test_a_parent_s_broken_credentials_are_shown_under_valid_ones():
    data = edited(parent=with_changed_pixels(signed(CAPTURE)))
    assert status(data) == "valid"
    assert "whose own credentials are broken" in rows(data)["Content Credentials"]
    assert "broken" not in rows(edited(parent=signed(CAPTURE)))["Content Credentials"]


def test_a_history_that_was_changed_after_the_last_signing_breaks_them():
    data = edited(parent=signed(GENERATED))
    forged = data.replace(b"trainedAlgorithmicMedia", b"digitalCapture/////////")
    assert (status(data), status(forged)) == ("valid", "broken")


def test_unreadable_manifest_is_broken_not_absent():
    data = signed(CAPTURE)
    start = data.index(b"c2pa.claim")
    assert status(data[:start] + bytes(200) + data[start + 200 :]) == "broken"


def test_remote_manifest_causes_no_request():
    with mock_server() as (url, requests):
        data = saved(RGB, "JPEG", xmp=xmp(f'dcterms:provenance="{url}/manifest.c2pa"'))
        assert read_origin(data).credentials.status == "remote"
        assert requests == []
        # The control: left to its defaults, the library does call the mock for this file.
        with pytest.raises(c2pa.C2paError):
            c2pa.Reader("jpeg", io.BytesIO(data))
        assert requests == ["/manifest.c2pa"]


def test_a_certificate_s_revocation_service_gets_no_request():
    with mock_server() as (url, requests):
        signer = identity("CN=Desk,O=News", ROOT, ocsp=f"{url}/ocsp/")
        data = signed(CAPTURE, by=signer)
        assert status(data) == "valid"
        assert requests == []
        # The control: asked to, the library does call the mock for this file.
        with c2pa.Context.from_dict({"verify": {"ocsp_fetch": True}}) as context:
            c2pa.Reader("jpeg", io.BytesIO(data), context=context).close()
        assert requests

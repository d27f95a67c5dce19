"""A real nginx on loopback, with TLS and the manual's own lines, and a site that frames it."""

import datetime
import os
import re
import shutil
from contextlib import contextmanager

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from benchmarks.servers import listening
from splicecore.base.paths import ROOT

NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
# A browser takes every name under localhost for this machine, and each for a site of its own.
APP_HOST, FRAMING_HOST = "tools.localhost", "newsroom.localhost"
MANUAL = (ROOT / "docs" / "hosting.md").read_text("utf-8")
SETTINGS = """
daemon off; master_process off; pid nginx.pid; error_log log warn;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    ssl_certificate site.pem; ssl_certificate_key site.pem;
    server {{ listen 127.0.0.1:{port} ssl; server_name {app_host}; {location} }}
    server {{
        listen 127.0.0.1:{port} ssl; server_name {framing_host}; default_type text/html;
        return 200 '<style>iframe {{ width: 100%; height: 97vh }}</style>{frame}';
    }}
}}
"""


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def certificate():
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    today, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    own = x509.CertificateBuilder(name, name, key.public_key(), 1, today - day, today + day)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return own.sign(key, hashes.SHA256()).public_bytes(pem) + secret


@contextmanager
def nginx(folder, port, app_port, largest_upload):
    location = block("nginx").replace(":8501", f":{app_port}").replace("210m", largest_upload)
    frame = block("html").replace("tools.example.org", f"{APP_HOST}:{port}")
    hosts = {"app_host": APP_HOST, "framing_host": FRAMING_HOST}
    settings = SETTINGS.format(port=port, location=location, frame=frame, **hosts)
    (folder / "nginx.conf").write_text(settings)
    (folder / "site.pem").write_bytes(certificate())
    with listening([NGINX, "-p", str(folder), "-c", "nginx.conf", "-e", "log"], port):
        yield

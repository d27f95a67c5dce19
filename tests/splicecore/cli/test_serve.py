import subprocess
import sys
import tomllib

import pytest

from splicecore.base.paths import ROOT
from splicecore.cli.serve import server_options


def test_the_defaults_keep_the_app_on_this_machine():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
    assert server_options("127.0.0.1", None, "") == [
        "--server.address=127.0.0.1",
        "--server.baseUrlPath=",
        "--browser.serverAddress=127.0.0.1",
    ]


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.7"])
def test_a_room_is_reached_under_any_name(host):
    options = server_options(host, 9000, "/tools/check/")
    assert {
        f"--server.address={host}",
        "--server.port=9000",
        "--server.baseUrlPath=tools/check",
        "--server.allowedHosts=*",
    } <= set(options)


def test_names_set_by_the_host_are_respected(monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_ALLOWED_HOSTS", "desk.example")
    assert not any("allowedHosts" in option for option in server_options("0.0.0.0", None, ""))


def test_the_caller_does_not_import_streamlit():
    script = "import sys, splicecore.cli.serve; sys.exit('streamlit' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)

import subprocess
import sys
import tomllib

import pytest

from splicecore.base.paths import ROOT
from splicecore.cli import main
from splicecore.cli.serve import PASSWORD, PUBLIC_URL, PublicAddress, server_options


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    monkeypatch.setattr("os.execve", lambda *_: pytest.fail("The server was started."))


def test_the_defaults_keep_the_app_on_this_machine():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert config["server"]["address"] == "127.0.0.1"
    assert config["browser"]["gatherUsageStats"] is False
    assert server_options("127.0.0.1", None, None) == {
        "server.address": "127.0.0.1",
        "server.baseUrlPath": "",
        "browser.serverAddress": "127.0.0.1",
    }


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.7"])
def test_a_room_is_reached_under_any_name(host):
    options = server_options(host, 9000, "/tools/check/")
    options.pop("browser.serverAddress", None)
    assert options == {
        "server.address": host,
        "server.port": 9000,
        "server.baseUrlPath": "tools/check",
        "server.allowedHosts": ["*"],
    }


def test_names_set_by_the_host_are_respected(monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_ALLOWED_HOSTS", "desk.example")
    assert "server.allowedHosts" not in server_options("0.0.0.0", None, "")


def test_a_public_address_gives_the_only_name_and_the_path():
    public = PublicAddress.parse("http://Bücher.example:8080/tools/check/")
    options = server_options("0.0.0.0", None, None, public)
    names = ["xn--bcher-kva.example", "localhost", "127.0.0.1", "::1"]
    assert (options["server.allowedHosts"], options["server.baseUrlPath"]) == (names, "tools/check")
    assert "server.xsrfCookieSameSite" not in options  # Without HTTPS the cookie would be dropped.
    assert server_options("0.0.0.0", None, "/", public)["server.baseUrlPath"] == ""


@pytest.mark.parametrize(
    "url",
    [
        "desk.example",
        "ftp://desk.example",
        "https://",
        "https://desk.example:x",
        "https://a@b.example",
    ],
)
def test_what_is_no_address_is_refused_as_an_option_and_as_a_variable(url, monkeypatch, capsys):
    monkeypatch.setenv(PUBLIC_URL, url)
    for arguments in ["--public-url", url], []:
        with pytest.raises(SystemExit, match="2"):
            main(arguments)
        assert f"'{url}' is not an address such as" in capsys.readouterr().err


@pytest.mark.parametrize("password", ["", " " * 20, "elevenchars"])
def test_an_empty_or_short_password_starts_no_server(password, monkeypatch, capsys):
    monkeypatch.setenv(PASSWORD, password)
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert f"{PASSWORD} is too short" in capsys.readouterr().err


def test_the_caller_does_not_import_streamlit():
    script = "import sys, splicecore.cli.serve; sys.exit('streamlit' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)

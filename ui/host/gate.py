"""The shared password. Without it no request reaches Streamlit, bar a platform's health check."""

import hashlib
import hmac
import os
import time
import unicodedata
from collections import deque
from pathlib import Path
from urllib.parse import parse_qs, quote

import jinja2
import streamlit as st
from itsdangerous import TimestampSigner
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from splicecore.cli.serve import PASSWORD, PublicAddress
from splicecore.messages import current_language, say, speaking
from splicecore.messages.language import VARIABLE, is_right_to_left
from ui.host.language import of_browser

COOKIE = "splicecheck_pass"
VALID_SECONDS = 7 * 24 * 60 * 60
GUESSES_A_MINUTE = 30
"""Of all visitors together, since behind a proxy they all have one address."""
_LONGEST_FORM = 4096
_PAGE = jinja2.Template(Path(__file__).with_suffix(".html").read_text("utf-8"), autoescape=True)


class Gate:
    def __init__(self, app: ASGIApp, password: str, public: PublicAddress | None) -> None:
        self._app = app
        self._password = _digest(password)
        # A pass outlasts a restart, but no change of the password. The rounds are against
        # someone who has a pass and tries to work the password out of it.
        self._signer = TimestampSigner(
            hashlib.pbkdf2_hmac("sha256", self._password, COOKIE.encode(), 600_000),
            digest_method=hashlib.sha256,
        )
        self._attributes = _cookie_attributes(public)
        self._wrong_at: deque[float] = deque(maxlen=GUESSES_A_MINUTE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp
        if scope["type"] == "lifespan" or self._admits(HTTPConnection(scope)):
            answer = self._app
        elif scope["type"] == "websocket":
            answer = WebSocketClose()
        elif scope["method"] == "POST":
            answer = await self._sign_in(Request(scope, receive))
        else:
            answer = _form(Request(scope), "host-ask")
        await answer(scope, receive, send)

    def _admits(self, visitor: HTTPConnection) -> bool:
        health = Path("/", st.get_option("server.baseUrlPath"), "_stcore/health").as_posix()
        if visitor.scope["path"] == health:
            return True
        return self._signer.validate(visitor.cookies.get(COOKIE, ""), max_age=VALID_SECONDS)

    async def _sign_in(self, request: Request) -> Response:
        guess = await _typed_password(request)
        if len(self._wrong_at) == GUESSES_A_MINUTE and time.monotonic() - self._wrong_at[0] < 60:
            return _form(request, "host-wait", 429)
        if not hmac.compare_digest(_digest(guess), self._password):
            self._wrong_at.append(time.monotonic())
            return _form(request, "host-wrong")
        cookie = f"{COOKIE}={self._signer.sign('in').decode()}; {self._attributes}"
        return RedirectResponse(_same_page(request), 303, {"Set-Cookie": cookie})


def stop_if_unguarded() -> None:
    """`streamlit run app.py` has no gate, and must not pass over a password in silence."""
    if PASSWORD in os.environ:
        st.error(say("host-unguarded"))
        st.stop()


def _cookie_attributes(public: PublicAddress | None) -> str:
    path = (public.path if public else st.get_option("server.baseUrlPath")).strip("/")
    # A framing site gets a pass of its own, so none can show the app under another's pass.
    reach = "SameSite=None; Secure; Partitioned" if public and public.is_https else "SameSite=Lax"
    return f"Path=/{quote(path, safe='/%')}; HttpOnly; {reach}"


def _digest(password: str) -> bytes:
    """Keyboards differ in how they spell an accent, and a phone's adds a space."""
    plain = unicodedata.normalize("NFKC", password).strip()
    return hashlib.sha256(plain.encode(errors="replace")).digest()


async def _typed_password(request: Request) -> str:
    body = b""
    async for piece in request.stream():
        body += piece
        if len(body) > _LONGEST_FORM:
            return ""
    return parse_qs(body.decode(errors="replace")).get("password", [""])[0]


def _same_page(request: Request) -> str:
    """Relative, since only the browser knows by which address it came."""
    page = quote(request.scope["path"].rpartition("/")[2])
    return f"./{page}?{request.scope['query_string'].decode('latin-1')}".removesuffix("?")


def _form(request: Request, message: str, status: int = 403) -> Response:
    with speaking(os.environ.get(VARIABLE) or of_browser(request.headers) or current_language()):
        page = _PAGE.render(
            say=say,
            language=current_language(),
            direction="rtl" if is_right_to_left() else "ltr",
            message=say(message),
            is_refusal=request.method == "POST",
            is_framed=request.headers.get("Sec-Fetch-Dest") == "iframe",
        )
    return HTMLResponse(page, status)

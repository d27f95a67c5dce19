"""The server process that `splicecore.cli.serve` starts, with Streamlit's options as JSON."""

import json
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import streamlit as st
from starlette.middleware import Middleware

from splicecore.base.paths import ROOT
from splicecore.cli.serve import LOOPBACK, PASSWORD, PUBLIC_URL, PublicAddress
from splicecore.messages import say
from splicecore.warmup import warm_up
from ui.host.caching import NotStored
from ui.host.gate import Gate
from ui.host.patches import adjust_streamlit


def run(options: dict[str, object]) -> None:
    adjust_streamlit()
    password = os.environ.pop(PASSWORD, None)  # Its absence tells the pages that it is asked for.
    public = PublicAddress.parse(url) if (url := os.environ.get(PUBLIC_URL)) else None
    middleware = [Middleware(NotStored)]
    if password is not None:
        middleware.append(Middleware(Gate, password, public))

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        _announce(public, has_password=password is not None)
        # No daemon: a process that ends while a network runs is aborted.
        threading.Thread(target=warm_up, name="warm-up", daemon=False).start()
        yield

    sys.argv = [str(ROOT / "app.py")]  # Streamlit looks for .streamlit/ beside this.
    app = st.App(ROOT / "app.py", middleware=middleware, lifespan=lifespan)
    with suppress(KeyboardInterrupt):
        # Its own welcome would name an address that only the proxy can reach.
        app.run(config=options | {"logger.hideWelcomeMessage": True})


def _announce(public: PublicAddress | None, has_password: bool) -> None:
    scheme = "https" if st.get_option("server.sslCertFile") else "http"
    site = f"{st.get_option('browser.serverAddress')}:{st.get_option('server.port')}"
    url = public.url if public else f"{scheme}://{site}/{st.get_option('server.baseUrlPath')}"
    print(say("host-running", url=url), flush=True)
    if not has_password and (public or st.get_option("server.address") not in LOOPBACK):
        print(say("host-open-to-all", name=PASSWORD), flush=True)
    if not st.get_option("server.headless"):  # Some browsers' commands return only when they quit.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


if __name__ == "__main__":
    run(json.loads(sys.argv[1]))

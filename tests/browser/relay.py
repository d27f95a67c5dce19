"""A proxy on loopback in front of a test's own server. It can lose the connection, or stall it."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        relay = self.server
        if (url := relay.app_url) is None:
            return
        with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(url).port)) as app:
            other = {self.request: app, app: self.request}
            while relay.app_url == url:
                for source in select.select(list(other), [], [], 0.05)[0]:
                    if not (data := source.recv(65536)):
                        return
                    if data.startswith(b"PUT "):
                        relay.uploads_pass.wait()
                    other[source].sendall(data)


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, app_url):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{urlsplit(app_url).path}"
        self.app_url = app_url
        """A change ends all connections, and None takes no new ones."""
        self.uploads_pass = threading.Event()
        self.uploads_pass.set()


@contextmanager
def relay_to(app_url):
    with Relay(app_url) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.05,)).start()
        try:
            yield relay
        finally:
            relay.uploads_pass.set()
            relay.shutdown()

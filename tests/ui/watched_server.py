"""The real server, telling a file what it holds, writes and connects to. For test_server.py."""

import gc
import os
import runpy
import sys
import threading
import time

from splicecore.photo import Photo

log = os.open(os.environ["WATCH_LOG"], os.O_WRONLY | os.O_APPEND)
WRITING = os.O_WRONLY | os.O_RDWR


def note(*words):
    os.write(log, f"{' '.join(map(str, words))}\n".encode())


def audit(event, args):
    if event == "open" and args[2] & WRITING:
        note("wrote", args[0])
    elif event == "socket.connect":
        note("connected", args[1])


def count_photos():
    while True:
        note("photos", sum(type(thing) is Photo for thing in gc.get_objects()))
        time.sleep(0.5)


sys.addaudithook(audit)
threading.Thread(target=count_photos, daemon=True).start()
runpy.run_module("ui.server", run_name="__main__")

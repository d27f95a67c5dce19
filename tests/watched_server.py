"""The real server, telling a file what it holds, writes and connects to."""

import json
import os
import runpy
import sys
import threading
import time
import weakref

from splicecore.imaging.photo import Photo

log = os.open(os.environ["WATCH_LOG"], os.O_WRONLY | os.O_APPEND)
WRITING = os.O_WRONLY | os.O_RDWR
# Held weakly, so that watching keeps no photo alive through a collection.
photos = []


def note(*words):
    os.write(log, f"{' '.join(map(str, words))}\n".encode())


def audit(event, args):
    if event == "open" and args[2] & WRITING:
        note("wrote", args[0])
    elif event == "socket.connect":
        note("connected", args[1])


def enlist(photo, *args, make=Photo.__init__, **fields):
    make(photo, *args, **fields)
    photos.append((photo.sha256, weakref.ref(photo)))


def list_photos():
    while True:
        note("photos", json.dumps([digest for digest, photo in photos if photo()]))
        time.sleep(0.1)


Photo.__init__ = enlist
sys.addaudithook(audit)
threading.Thread(target=list_photos, daemon=True).start()
runpy.run_module("ui.host.server", run_name="__main__")

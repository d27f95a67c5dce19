"""Pasting or dropping a photo anywhere on a page. It goes the way of any other upload."""

from ui.widgets.components import mount

_MESSAGES = {
    "copied": "A copied picture has lost its metadata and Content Credentials, and was coded anew. "
    "For a full check, save the picture as a file and drop that in.",
    "address": "That is an address, and SpliceCheck fetches nothing from the web. Open it in "
    'another tab, use "Save image as" on the picture, and drop the file here.',
    "only_first": "This page takes one photo at a time, so it took the first. Triage takes many.",
    "folder": "That is a folder. Drop in one photo, or drop the folder on the Triage page.",
    "no_uploader": "Nothing here is waiting for a photo. Choose your own photo on this page "
    'first, or go to "Check a photo".',
}


def take_photos_anywhere() -> None:
    mount("anywhere", "unseen_anywhere", _MESSAGES)

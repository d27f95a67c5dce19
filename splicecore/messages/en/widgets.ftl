## Notes

widgets-text-claim = The claim
widgets-text-claim-hint = What the photo is said to show, and who says so
widgets-text-source = The source's address
widgets-text-source-hint = Where you found it. It is never opened.
widgets-text-conclusion = In your own words
widgets-text-conclusion-hint = What you found, and how you know
widgets-text-notes = Your notes
widgets-text-notes-hint = Whom you asked, and what else you checked
widgets-earlier-notes = { $count ->
    [one] Your notes on an earlier photo are kept
   *[other] Your notes on { $count } earlier photos are kept
}
widgets-earlier-notes-on = Open { $name } again to go on with these, or copy them.
widgets-earlier-notes-discard = Discard the earlier notes
widgets-text-too-long = That was not added, for this field holds at most { NUMBER($most, useGrouping: 1) } characters. Shorten the text, or add a part of it.

## Notices

widgets-ok = OK
widgets-dismiss = Dismiss
widgets-connection-lost = The connection to SpliceCheck is lost. Keep this tab open: it holds your notes, and goes on as soon as the connection is back.

## Uploading

widgets-upload = Upload
widgets-upload-limit = { $megabytes } MB per file
widgets-upload-files = Choose files
widgets-upload-more = Add files
widgets-upload-cancel = Cancel this upload
widgets-upload-holding = One moment: this opens as soon as your files have arrived.
widgets-not-added = Not added: { $name }
widgets-not-opened = “{ $name }” was not opened.
widgets-still-open = “{ $name }” is still open.
widgets-too-large = This file is larger than the limit of { $megabytes } MB.
widgets-cause-large = { widgets-too-large } Crop it to the part that you doubt, without resizing. Trim a video, and split a document.
widgets-cause-large_zip = { widgets-too-large } Split it into smaller ZIPs for Triage, or unpack it.
widgets-cause-413 = A proxy in front of SpliceCheck refused this file for its size. Ask whoever runs the server to raise that limit.
widgets-cause-403 = The server refused the upload. If SpliceCheck is shown inside another site, open it in a tab of its own. Otherwise reload the page.
widgets-cause-broken = The upload broke off. Check the connection, and add the file again.
widgets-cause-no-room = The server's memory is full. Close what you no longer need, or try again later.
widgets-cause-third-copy = This page takes two copies at a time, so it took the first two. Triage takes many.

## Pasting and dropping

widgets-paste-copied = A copied picture has lost its metadata and Content Credentials, and was coded anew. For a full check, save the picture as a file and drop that in.
widgets-paste-address = That is an address, and SpliceCheck fetches nothing from the web. Open it in another tab, use "Save image as" on the picture, and drop the file here.
widgets-drop-only-first = This page takes one photo at a time, so it took the first. Triage takes many.
widgets-drop-folder = That is a folder. Drop in one photo, or drop the folder on the Triage page.
widgets-drop-no-uploader = Nothing here is waiting for a photo. Choose your own photo on this page first, or go to "Check a photo".

## The names in a ZIP

widgets-names-garbled = Some file names may be garbled, because their ZIP does not state their encoding. Choose the code page in which they read well. The results do not depend on it.
widgets-names-in = Names in { $zip }
widgets-code-page = Code page of the names
widgets-code-page-choose = Choose a code page
widgets-code-page-option = { $script } ({ $code }): { $sample }

## Streamlit's own controls

widgets-open-choices = Show the choices
widgets-clear-choice = Clear the choice
widgets-no-choices = Nothing matches
widgets-step-down = Less
widgets-step-up = More
widgets-tabs-left = Earlier tabs
widgets-tabs-right = Later tabs
widgets-explain = Explain this
widgets-full-screen = Full screen
widgets-skip = Skip to main content
widgets-choose = Choose an option

## Maps

widgets-download-map = Download map
widgets-download-mask = Download mask
widgets-legend-threshold = threshold
widgets-legend-hatched = not assessed: { $share }

## The viewer

widgets-outlines = Outlines
widgets-viewer-in = Zoom in
widgets-viewer-out = Zoom out
widgets-viewer-fit = Fit
widgets-viewer-all = Show the whole photo
widgets-viewer-region = Zoom to region { $number }
widgets-viewer-brightness = Brightness
widgets-viewer-contrast = Contrast
widgets-viewer-reset = Reset
widgets-viewer-hint = Click it, and the wheel zooms
widgets-viewer-hint-touch = Two fingers zoom and move
widgets-viewer-true = { $zoom }×, true pixels
widgets-viewer-fetching = { $zoom }×, fetching pixels…
widgets-viewer-reduced = { $zoom }×, reduced

## Two copies

widgets-wipe = Wipe
widgets-wipe-blink = Blink
widgets-wipe-view = View
widgets-wipe-switch = Switch
widgets-wipe-play = Play
widgets-wipe-pause = Pause
widgets-wipe-position = Wipe position
widgets-thumbnail-embedded = The embedded thumbnail
widgets-thumbnail-embedded-compare = Compare with the embedded thumbnail
widgets-thumbnail-parent = The earlier version in the Content Credentials
widgets-thumbnail-parent-compare = Compare with the earlier version in its credentials

## What leaves the app

widgets-clipboard-copy = Copy the picture
widgets-clipboard-save = Save it
widgets-clipboard-picture = The picture to search with
widgets-download-failed = The download failed. Try again, or reload the page.
widgets-report-saved = The report is in your downloads.
widgets-report-again = Not there? Save it again.
widgets-story-picture = The picture
widgets-story-advice = Its caveat is drawn into it, and it has none of the file's metadata. Publish it whole, and only if you may publish the photo.
widgets-story-download = Download the picture
widgets-story-sentences = Two sentences
widgets-story-copy = Copy the sentences
widgets-story-copied = Copied. Use both: the second says what the first is worth.
widgets-story-refused = This browser does not let the page copy. Copy the selected text by hand.

## Triage's table

widgets-triage-list = The files of the list
widgets-triage-file = File
widgets-triage-finding = Finding
widgets-triage-why = Why
widgets-triage-opened = Opened
widgets-triage-compare = Compare with the best copy

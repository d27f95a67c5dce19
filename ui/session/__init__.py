"""What the server holds for one browser tab, and the queue for its heavy work.

A tab's desk outlasts a reload. `st.session_state` does not, and is only for widgets. On it lie:

**The open photo.** `page_frame` answers with an `OpenPhoto`, which never changes:

    opened.name, .data, .sha256, .width, .height, .area, .stem, .backdrop, .example
    opened.holder     # the video or the document that it lies in, if any, and `.part` its place
    opened.photo      # the decoded `Photo`; hold on to `opened`, never to this
    opened.key        # ends the key of each widget that must start afresh with a new photo

**What the user adds**, by the file's hash, whether or not that file is open. Change it in place:

    additions_to(opened).box = box      # an `Additions` of splicecore/cases/additions.py
    all_additions()[sha256].notes       # the whole store, for a list of files

**Each page's own work**, as a subclass of `PageWork` that the page defines:

    kept(Listing)                       # made the first time; change it in place
    kept(CropDraft, opened)             # this one goes with the photo, and returns with its undo
    forget(Listing)

Work that holds photos names them in `photos`, and any other bulk in `bulk`. That is all that is
counted against the server's memory, and `release` is all that is freed while the visitor is away.
Work that several pages need lies here: `second_copy.Pairing` and `analyses.BoxWork`.

**Results** of heavy work, which wait their turn in the queue and can be computed again:

    results_of(opened).get(key, label, function, *args)

Only a page's script or a widget's callback may call these functions. A queued job runs on another
thread, and gets what it needs as arguments.
"""

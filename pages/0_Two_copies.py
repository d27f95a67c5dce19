"""What changed between the current photo and another copy of it."""

from splicecore.messages import say
from ui.views.two_copies import show_two_copies
from ui.widgets.page_frame import page_frame

if opened := page_frame(say("copies-page-title"), say("copies-page-lead")):
    show_two_copies(opened)

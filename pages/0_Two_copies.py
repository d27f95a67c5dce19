"""What changed between the current photo and another copy of it."""

from ui.views.two_copies import show_two_copies
from ui.widgets.page_frame import page_frame

if opened := page_frame(
    "Compare two copies",
    "See what changed. Open the copy that you doubt, then add another, such as an earlier one.",
):
    show_two_copies(opened)

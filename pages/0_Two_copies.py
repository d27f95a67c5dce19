"""What changed between the current photo and another copy of it."""

from ui.views.two_copies import show_two_copies
from ui.widgets.page_frame import page_frame

if upload := page_frame(
    "What changed between two copies",
    "Open the copy that you doubt. Then add another one, such as an earlier one from a search.",
):
    show_two_copies(upload)

"""What happens before a page draws anything."""

from ui.host import departures
from ui.host.patches import adjust_streamlit
from ui.host.visitors import visitor_id
from ui.host.warming import start_warming


def begin_visit() -> None:
    adjust_streamlit()
    start_warming()
    departures.watch(visitor_id())

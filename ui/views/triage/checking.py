"""Works through the list while the page shows how far it is."""

import time
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from splicecore.batch.triage import Triage
from splicecore.messages import say
from ui.session import work

_REFRESH_SECONDS = 15


def check_waiting(files: Triage, progress_area: DeltaGenerator) -> None:
    """One job per file, so that other visitors get their turns in between."""
    jobs = [partial(files.check, entry) for entry in files.waiting()]
    total, stage = len(files.entries), "checking"
    if not jobs:  # The best copy of each picture is known only now.
        jobs = [partial(files.compare, *pair) for pair in files.uncompared()]
        total, stage = sum(len(group) - 1 for group in files.groups()), "comparing"
    if not jobs:
        return
    start = time.monotonic()
    bar, status = progress_area.empty(), progress_area.empty()
    for done, job in enumerate(jobs, start=total - len(jobs)):
        bar.progress(done / total, say(f"triage-{stage}-progress", done=done, total=total))
        with status.container(height=60, border=False):
            work.run(say(f"triage-{stage}"), job)
        if time.monotonic() - start > _REFRESH_SECONDS:
            break
    st.rerun()

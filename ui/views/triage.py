"""The Triage page: a visitor's list of files, checked one job at a time and ranked."""

import time
from collections import Counter
from functools import partial
from typing import NamedTuple, cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from splicecore.base.errors import PhotoError
from splicecore.base.printable import printable
from splicecore.batch import archive, triage
from splicecore.batch.rows import Row, csv_table
from splicecore.batch.triage import Entry, Triage
from splicecore.imaging import loading
from splicecore.reporting import credentials_wording, origin_wording, wording
from ui.session import work
from ui.session.state import SecondCopy, open_upload
from ui.widgets.code_pages import offer_code_pages
from ui.widgets.page_frame import HOME, TWO_COPIES
from ui.widgets.uploader import inbox

_REFRESH_SECONDS = 15
_ROW_HEIGHT = 72
_ROWS_IN_VIEW = 8


class _Copy(NamedTuple):
    """A file that shows the same picture as others in the list."""

    words: str
    other: Entry
    """What a click compares it with."""
    is_best: bool
    differs: bool = False


def receive_files() -> Triage:
    """The uploader, and the visitor's list with all that has arrived through it."""
    files = cast(Triage, st.session_state.setdefault("triage", Triage()))
    inbox("Drop in photos, or a ZIP of photos", "triage_files", files.add, several=True)
    st.caption(
        f"Up to {triage.MAX_FILES} files and {triage.MAX_HELD_BYTES / 1e6:.0f} MB in all. "
        f"A file or ZIP may have {loading.MAX_BYTES / 1e6:.0f} MB, and a ZIP may unpack to "
        f"{archive.MAX_UNPACKED_BYTES / 1e9:.0f} GB. They stay in memory and are not saved."
    )
    for advice, names in files.refused.items():
        st.error(advice)
        more = f" and {len(names) - 1} more" if len(names) > 1 else ""
        st.text(f"Not added: {printable(names[0])}{more}")
    offer_code_pages(files)
    return files


def show_ranking(files: Triage) -> None:
    """The table so far. A click on a row opens that photo on Home."""
    _open_choice()
    ranked, copies = files.ranked(), _copies(files)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            _tally(sorted((row for _, row in ranked), key=lambda row: row.rank)), width="stretch"
        )
        st.download_button(
            "Download the table (CSV)",
            csv_table(row for _, row in ranked),
            "splicecheck-triage.csv",
            "text/csv",
            type="primary",
            on_click="ignore",
            disabled=not ranked,
        )
        st.button("Clear the list", on_click=lambda: st.session_state.pop("triage", None))
    if differing := sum(copy.differs for copy in copies.values()):
        st.markdown(f"Copies that differ from the best copy of their picture: **{differing}**")
    if not ranked:
        return
    # A new key for each new order, and after each click, so that a click means the row it is on.
    key = f"triage_table_{len(ranked)}_{st.session_state.get('triage_clicks', 0)}"

    def choose() -> None:
        for index, column in st.session_state[key].selection.cells:
            entry = ranked[index][0]
            other = copies[entry].other if column == "Copies" and entry in copies else None
            st.session_state["triage_choice"] = entry, other
        st.session_state["triage_clicks"] = st.session_state.get("triage_clicks", 0) + 1

    st.dataframe(
        [_cells(entry, row, copies.get(entry)) for entry, row in ranked],
        height=40 + _ROW_HEIGHT * min(len(ranked), _ROWS_IN_VIEW),
        row_height=_ROW_HEIGHT,
        key=key,
        on_select=choose,
        selection_mode="single-cell",
        column_order=_columns([row for _, row in ranked], bool(copies)),
        column_config={
            "Photo": st.column_config.ImageColumn(width=80),
            "File says": st.column_config.TextColumn(
                width=110, help="What the file declares of its own making. Such files come first."
            ),
            "Verdict": st.column_config.TextColumn(width=105),
            "File": st.column_config.TextColumn(width=170),
            "Copies": st.column_config.TextColumn(
                width=250, help="Copies of one picture stand together. Click here to compare two."
            ),
            "Score": st.column_config.NumberColumn(
                format="%.2f", width=60, help="Higher is more suspect. Above 0 is inconsistent."
            ),
            "Credentials": st.column_config.TextColumn(width=95, help="Content Credentials"),
            "Reason": st.column_config.TextColumn(width=600),
        },
        placeholder="",
    )
    if copies:
        _offer_comparisons(copies)
    st.caption(
        "Click a row to open that photo, with the error rates for its kind of file. "
        f"{wording.CAVEAT} {wording.BLIND_SPOTS} {origin_wording.UNLABELLED_FILES}"
    )


def check_waiting(files: Triage, progress_area: DeltaGenerator) -> None:
    """One job per file, so that other visitors get their turns in between."""
    jobs = [partial(files.check, entry) for entry in files.waiting()]
    total, label, count = len(files.entries), "Checking the next photo", "Checked {} of {}"
    if not jobs:  # The best copy of each picture is known only now.
        jobs = [partial(files.compare, *pair) for pair in files.uncompared()]
        total = sum(len(group) - 1 for group in files.groups())
        label, count = "Comparing the next copy", "Compared {} of {} copies"
    if not jobs:
        return
    start = time.monotonic()
    bar, status = progress_area.empty(), progress_area.empty()
    for done, job in enumerate(jobs, start=total - len(jobs)):
        bar.progress(done / total, count.format(done, total))
        with status.container(height=60, border=False):
            work.run(label, job)
        if time.monotonic() - start > _REFRESH_SECONDS:
            break
    st.rerun()


def _copies(files: Triage) -> dict[Entry, _Copy]:
    copies = {}
    groups = (group for group in files.groups() if len(group) > 1)
    for number, (best, *others) in enumerate(groups, start=1):
        words = f"Picture {number}: the best of {len(others) + 1} copies."
        copies[best] = _Copy(words, others[0], True)
        for entry in others:
            words, differs = files.compared(entry, best)
            copies[entry] = _Copy(f"Picture {number}. {words}", best, False, differs)
    return copies


def _offer_comparisons(copies: dict[Entry, _Copy]) -> None:
    """What the table's column says and does, for a keyboard or a narrow screen."""
    lesser = [entry for entry, copy in copies.items() if not copy.is_best]
    lesser.sort(key=lambda entry: not copies[entry].differs)
    labels = {f"{at}. {printable(entry.name)}": entry for at, entry in enumerate(lesser, start=1)}
    entry = labels[st.selectbox("Copies of another file in this list", labels)]
    with st.container(horizontal=True, vertical_alignment="center"):
        choice = {"triage_choice": (entry, copies[entry].other)}
        st.button("Compare with the best copy", on_click=st.session_state.update, args=(choice,))
        st.text(copies[entry].words)
    st.caption("The best copy is the largest and least compressed. It need not be the original.")


def _open_choice() -> None:
    """Opens the chosen file on Home, or with another copy on the page that compares them."""
    entry, other = st.session_state.pop("triage_choice", (None, None))
    if entry is None:
        return
    try:
        upload = open_upload(entry.name, work.run("Reading the file", entry.read))
        if other:
            data = work.run("Reading the other copy", other.read)
            upload.set_other(work.run("Opening the other copy", SecondCopy, other.name, data))
    except PhotoError as error:
        st.error(str(error))
    else:
        st.switch_page(TWO_COPIES if other else HOME)


def _tally(rows: list[Row]) -> str:
    lines = (
        " · ".join(f"{label}: **{count}**" for label, count in Counter(labels).items())
        for labels in (filter(None, map(_declared, rows)), map(_verdict, rows))
    )
    declared, verdicts = lines
    return f"By the file's own word: {declared}  \n{verdicts}" if declared else verdicts


def _declared(row: Row) -> str:
    return origin_wording.DECLARED_LABELS[row.declared] if row.declared else ""


def _verdict(row: Row) -> str:
    return wording.VERDICT_LABELS[row.verdict] if row.verdict else "Error"


def _columns(rows: list[Row], has_copies: bool) -> list[str]:
    """Most lists have no declaration, credentials or copies, and need the room for the rest."""
    says = ["File says"] if any(row.declared for row in rows) else []
    signed = ["Credentials"] if {row.credentials for row in rows} - {None, "absent"} else []
    copies = ["Copies"] if has_copies else []
    return ["Photo", *says, "Verdict", "File", *copies, "Score", *signed, "Reason"]


def _cells(entry: Entry, row: Row, copy: _Copy | None) -> dict[str, object]:
    reason = row.error or row.reason or ""
    sentences = (*row.notes, reason) if row.declared else (reason, *row.notes)
    return {
        "Photo": entry.thumbnail,
        "File says": _declared(row),
        "Verdict": _verdict(row),
        "File": printable(row.file),
        "Copies": copy.words if copy else "",
        "Score": row.score,
        "Credentials": row.credentials and credentials_wording.STATUS_LABELS[row.credentials],
        "Reason": " ".join(sentences),
    }

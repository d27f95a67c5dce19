"""The part of the conclusion in which the user dismisses the software's marks, and adds others."""

from dataclasses import dataclass

import streamlit as st

from splicecore.base.geometry import Box, clip_box
from splicecore.cases.additions import MAX_MARKS, Additions, Dismissal, OwnMark
from splicecore.cases.case import Case
from splicecore.messages import say
from splicecore.rendering import conclusion
from splicecore.rendering.layout_figure import Frame
from splicecore.rendering.marks import marks_of
from ui import layers
from ui.session.open_photo import OpenPhoto
from ui.session.page_work import PageWork
from ui.session.state import additions_to, kept
from ui.widgets.picture import show_picture

_MOST_LETTERS = 500


@dataclass
class _Placing(PageWork):
    centre: tuple[float, float] | None = None


def offer_review(opened: OpenPhoto, case: Case) -> None:
    added, picture = additions_to(opened), st.container()
    for name, dismissals in conclusion.dismissible(case, layers.MAX_NUMBERS):
        if not added.dismissal_of(dismissals[0].kind, dismissals[0].box):
            _offer_dismissal(added, str(name), dismissals, f"{opened.key}_{dismissals[0]}")
    items: tuple[Dismissal | OwnMark, ...] = *added.dismissals, *added.marks
    for at, (entry, item) in enumerate(zip(conclusion.entries(case, added), items, strict=True)):
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.text(f"{entry.name}\n{entry.text}", width="stretch")
            key, args = f"take_back_{at}_{item.box}", (added, item, case)
            st.button(say("conclusion-take-back"), key, on_click=_take_back, args=args)
    is_full = len(added.marks) >= MAX_MARKS
    is_adding = not is_full and st.toggle(say("conclusion-add-mark"), key=_toggle_key(opened))
    new = _offer_mark(opened, added) if is_adding else None
    with picture:
        _show_marks(opened, case, new)


def _show_marks(opened: OpenPhoto, case: Case, new: Box | None) -> None:
    """With a `new` mark, a click or an arrow key moves that."""
    added, placing = additions_to(opened), kept(_Placing, opened)
    marks, frames = conclusion.reviewed(next(iter(marks_of(case)), None), added)
    frames += conclusion.own_frames(added)
    frames += [Frame("own", say("conclusion-new-mark"), new)] if new else []
    show_picture(
        "own_mark",
        say("conclusion-place") if new else say("report-picture", is_marked=marks is not None),
        opened.area,
        opened.backdrop,
        outline=layers.regions_outline(marks.map, marks.regions) if marks else "",
        numbers=layers.numbers(marks.map, marks.regions) if marks else (),
        frames=frames,
        point=_centre(opened) if new else None,
        on_pick=lambda point: setattr(placing, "centre", point),
    )


def _centre(opened: OpenPhoto) -> tuple[float, float]:
    return kept(_Placing, opened).centre or (opened.width / 2, opened.height / 2)


def _offer_dismissal(added: Additions, name: str, dismissals: list[Dismissal], key: str) -> None:
    def dismiss() -> None:
        reason = st.session_state[f"reason_{key}"].strip()
        st.session_state["lacks_reason"] = None if reason else key
        if reason and not added.dismissal_of(dismissals[0].kind, dismissals[0].box):
            added.dismissals += tuple(Dismissal(each.kind, each.box, reason) for each in dismissals)

    with st.form(f"dismiss_{key}", border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.text_input(
                say("conclusion-why-dismiss", mark=name),
                key=f"reason_{key}",
                max_chars=_MOST_LETTERS,
                placeholder=say("conclusion-why-dismiss-hint"),
            )
            st.form_submit_button(say("conclusion-dismiss"), on_click=dismiss)
        if st.session_state.get("lacks_reason") == key:
            st.error(say("conclusion-needs-reason"))


def _take_back(added: Additions, item: Dismissal | OwnMark, case: Case) -> None:
    """Twins come back together, as they went."""
    groups = ([twin.box for twin in group] for group in case.finding.twins)
    twins = next((boxes for boxes in groups if item.box in boxes), [])
    if isinstance(item, OwnMark):
        added.marks = tuple(each for each in added.marks if each != item)
    else:
        added.dismissals = tuple(d for d in added.dismissals if d != item and d.box not in twins)


def _offer_mark(opened: OpenPhoto, added: Additions) -> Box:
    (x, y), key = _centre(opened), f"{opened.key}_{len(added.marks)}"
    st.caption(say("conclusion-place"))
    width, height = (
        max(length * st.slider(say(label), 1, 100, 20, format="%d%%", key=label + key) / 100, 2)
        for label, length in (
            ("conclusion-width", opened.width),
            ("conclusion-height", opened.height),
        )
    )
    box = clip_box((x - width / 2, y - height / 2, width, height), opened.width, opened.height)
    with st.form(f"mark_{key}", border=False):
        st.text_input(say("conclusion-remark"), key=f"remark_{key}", max_chars=_MOST_LETTERS)
        args = opened, box, f"remark_{key}"
        st.form_submit_button(say("conclusion-add"), on_click=_add, args=args)
    return box


def _add(opened: OpenPhoto, box: Box, remark_key: str) -> None:
    added, mark = additions_to(opened), OwnMark(box, st.session_state[remark_key].strip())
    added.marks = tuple(dict.fromkeys((*added.marks, mark)))
    st.session_state[_toggle_key(opened)] = False


def _toggle_key(opened: OpenPhoto) -> str:
    return f"adding_mark_{opened.key}"

"""Which files of a list to look at first."""

from splicecore.batch.rows import Row

Rank = tuple[int, float]


def rank_of(row: Row, strength: float = 0, copies_differ: bool = False) -> Rank:
    """The lower goes first: by the first of these reasons that holds, and then by strength."""
    reasons = [
        row.answer == "signs_of_ai",
        row.answer == "signs_of_editing",
        row.declared is not None,  # It says so, though its pixels cannot be opened.
        row.credentials == "broken",
        copies_differ,
        row.answer in ("nothing_found", "cannot_tell"),
        row.answer == "cannot_assess",
        True,
    ]
    return reasons.index(True), -strength

import threading

import pytest
from streamlit.delta_generator import DeltaGenerator
from streamlit.testing.v1 import AppTest

from ui.session import work
from ui.session.work import WorkQueue


@pytest.fixture
def gate():
    event = threading.Event()
    yield event
    event.set()


def occupy(queue, visitor, gate):
    started = threading.Event()
    job = queue.submit(visitor, lambda: (started.set(), gate.wait()))
    started.wait()
    return job


def test_visitors_wait_in_order_and_see_their_place(gate):
    queue, served = WorkQueue(workers=1, max_waiting=5), []
    occupy(queue, "a", gate)
    jobs = [queue.submit(name, lambda name=name: served.append(name)) for name in "bcd"]
    assert [queue.place(name) for name in "abcdz"] == [0, 1, 2, 3, 0]
    assert served == []

    jobs[0].cancel()
    assert [queue.place(name) for name in "bcd"] == [0, 1, 2]
    gate.set()
    jobs[2].result()
    assert served == ["c", "d"]


def test_one_visitor_cannot_take_a_second_worker(gate):
    queue = WorkQueue(workers=2, max_waiting=5)
    occupy(queue, "a", gate)
    assert queue.submit("a", int) is None
    assert queue.submit("b", lambda: 7).result() == 7


def test_a_full_queue_refuses_until_a_place_is_free(gate):
    queue = WorkQueue(workers=1, max_waiting=1)
    occupy(queue, "a", gate)
    waiting = queue.submit("b", int)
    assert queue.submit("c", int) is None
    waiting.cancel()
    assert queue.submit("c", int) is not None


def script():
    import streamlit as st

    from ui.session import work

    st.text(work.run("Adding", sum, [3, 4]))


def test_a_page_that_meets_a_full_queue_says_so_and_goes_on_by_itself(gate, monkeypatch):
    monkeypatch.setattr(work, "QUEUE", WorkQueue(workers=1, max_waiting=0))
    occupy(work.QUEUE, "another", gate)
    monkeypatch.setattr(
        DeltaGenerator, "html", lambda _, text: "server is full" in text and gate.set()
    )
    assert AppTest.from_function(script, default_timeout=60).run().text[0].value == "7"

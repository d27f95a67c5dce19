import threading

import pytest

from ui.session.work import QueueFullError, WorkQueue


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
    with pytest.raises(QueueFullError):
        queue.submit("c", int)
    waiting.cancel()
    assert queue.submit("c", int) is not None

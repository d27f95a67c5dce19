import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from threadpoolctl import threadpool_info

from splicecore import Photo
from splicecore.base import threads


def test_strips_cover_each_row_once_and_leave_blas_as_it_was(monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 3)
    before = threadpool_info()

    def cover(count):
        visits = np.zeros(count, int)
        threads.in_strips(lambda start, stop: np.add.at(visits, slice(start, stop), 1), count)
        return visits.tolist()

    with ThreadPoolExecutor(4) as visitors:
        assert list(visitors.map(cover, range(40))) == [[1] * count for count in range(40)]
    assert threadpool_info() == before


def test_jobs_side_by_side_wait_for_each_other_and_share_what_they_derive(monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 2)
    photo = Photo.from_pixels(np.zeros((8, 8, 3), np.uint8))
    both_running, calls = threading.Barrier(2, timeout=30), []

    def shared(photo):
        calls.append(photo)
        return 10

    def job(number):
        both_running.wait()
        return photo.derived(shared) + number

    def whole(photo):
        return threads.side_by_side(lambda: job(1), lambda: job(2))

    assert photo.derived(whole) == [11, 12]
    assert len(calls) == 1


def test_shared_out_work_keeps_its_order_and_takes_no_more_threads_than_cores(monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 2)
    two_running = threading.Barrier(2, timeout=30)

    def work(item):
        two_running.wait()
        return -item, threading.get_ident()

    results, workers = zip(*threads.shared_out(work, range(8)), strict=True)
    assert results == tuple(range(0, -8, -1)) and len(set(workers)) == 2

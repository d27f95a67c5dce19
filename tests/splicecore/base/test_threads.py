from concurrent.futures import ThreadPoolExecutor

import numpy as np
from threadpoolctl import threadpool_info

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

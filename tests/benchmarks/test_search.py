import pytest

from benchmarks import search


@pytest.mark.parametrize(("fixed_ms", "limit"), [(0, 700), (0, 12_000), (3, 250_000)])
def test_the_search_finds_the_count_that_fills_the_budget(monkeypatch, fixed_ms, limit):
    ms_per_bullet = (search.FRAME_BUDGET_MS - fixed_ms) / limit
    monkeypatch.setattr(search, "median_frame_ms", lambda count: fixed_ms + count * ms_per_bullet)
    assert limit * 0.99 <= search.most_bullets({"only": lambda count: count})["only"] <= limit

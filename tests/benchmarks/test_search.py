import pytest

from benchmarks import search


@pytest.mark.parametrize("limit", [0, 700, 123_456])
def test_the_search_ends_just_under_the_limit(monkeypatch, limit):
    monkeypatch.setattr(search, "median_frame_ms", lambda count: 16 if count <= limit else 17)
    assert limit * 0.97 <= search.most_bullets(lambda count: count, first_guess=8000) <= limit

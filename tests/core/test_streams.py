from collections import Counter

from game.core.streams import Stream


def rolls(stream, count=20):
    return [stream.between(1, 10) for _ in range(count)]


def test_the_seed_and_the_name_both_decide_the_draws():
    assert rolls(Stream(1, "map")) == rolls(Stream(1, "map"))
    assert rolls(Stream(1, "map")) != rolls(Stream(2, "map"))
    assert rolls(Stream(1, "map")) != rolls(Stream(1, "loot"))


def test_a_stream_resumes_where_it_was():
    stream = Stream(5, "dice")
    rolls(stream)
    resumed = Stream(5, "dice")
    resumed.resume(stream.position())
    assert rolls(resumed) == rolls(stream)


def test_every_face_of_a_die_is_equally_likely():
    counts = Counter(rolls(Stream(3), 20_000))
    assert sorted(counts) == list(range(1, 11))
    assert all(1850 < count < 2150 for count in counts.values())


def test_a_weight_of_zero_never_comes_up():
    stream = Stream(4)
    counts = Counter(stream.weighted("abc", [0, 25, 75]) for _ in range(4000))
    assert counts["a"] == 0
    assert 900 < counts["b"] < 1100

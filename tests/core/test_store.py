from dataclasses import dataclass

from game.core.store import Store


@dataclass
class Name:
    value: str


@dataclass
class Life:
    value: int


def test_entities_keep_their_order_and_ids_are_never_reused():
    store = Store()
    first, second, third = (store.create(Name(letter)) for letter in "abc")
    store.destroy(second)
    fourth = store.create(Name("d"))
    assert [name.value for _, name in store.each(Name)] == ["a", "c", "d"]
    assert len({first, second, third, fourth}) == 4


def test_a_pair_query_skips_entities_that_lack_either_part():
    store = Store()
    store.create(Name("ghost"))
    rat = store.create(Name("rat"), Life(3))
    assert list(store.each_pair(Name, Life)) == [(rat, Name("rat"), Life(3))]
    store.remove(rat, Life)
    assert store.find(rat, Life) is None


def test_a_loop_may_destroy_what_it_visits():
    store = Store()
    for life in range(3):
        store.create(Life(life))
    for entity, _ in store.each(Life):
        store.destroy(entity)
    assert store.count(Life) == 0

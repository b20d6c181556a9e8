"""Starting a run."""

from game.core.store import Store
from game.dungeon.floor_map import RoomKind
from game.rpg.dice import Dice
from game.rpg.heroes import make_hero
from game.systems.content.content import Content
from game.systems.exploring.planning import plan_floor, plan_kings_room
from game.systems.hero.dice_hand import deal_hand
from game.systems.hero.pack import Pack
from game.systems.hero.reliquary import offer_relics
from game.systems.run.course import begin_floor, enter_room
from game.systems.run.setup import FIRST_FLOOR, LAST_FLOOR, Mode, Setup
from game.systems.run.state import Giver, Run
from game.systems.run.veteran import skip_floors


def start_run(content: Content, setup: Setup) -> Run:
    run = _at_the_gate(content, setup)
    # An Escape skips floors too, but its player stands at the door, and so chooses the door's relic.
    is_at_the_door = setup.start_floor == FIRST_FLOOR
    if not is_at_the_door:
        _offer_at_the_door(run)
    if setup.start_at_boss and setup.first_floor == LAST_FLOOR:
        skip_floors(run, range(FIRST_FLOOR, LAST_FLOOR + 1))
        begin_floor(run, plan_kings_room(content, setup.seed))
        return run
    skip_floors(run, range(FIRST_FLOOR, setup.first_floor))
    begin_floor(run, run.plan)
    if is_at_the_door:
        _offer_at_the_door(run)
    if setup.start_at_boss:
        enter_room(run, run.map.of_kind(RoomKind.BOSS)[0].id)
    return run


def start_unseasoned(content: Content, setup: Setup) -> Run:
    """On its first floor, with nothing gained from those before it."""
    run = _at_the_gate(content, setup)
    begin_floor(run, run.plan)
    return run


def _offer_at_the_door(run: Run) -> None:
    for _ in range(1 + run.dials.starting_relics):
        offer_relics(run, Giver.DOOR)


def _at_the_gate(content: Content, setup: Setup) -> Run:
    store, dice = Store(), Dice(setup.seed, "dice")
    character = make_hero(content, setup.hero, dice)
    character.invincible = setup.invincible
    house_rules = content.house_rules_of(setup)
    character.house_rules = house_rules.on_hero
    character.life = character.max_life
    run = Run(
        content=content,
        setup=setup,
        store=store,
        hero=store.create(character),
        dice=dice,
        pack=Pack(content.items),
        plan=plan_floor(content, setup.seed, setup.first_floor, setup.mode, house_rules.dials),
        coins=house_rules.dials.starting_coins,
    )
    if setup.mode is Mode.ADVENTURE:
        deal_hand(run)
        for _ in range(run.turn_difficulty.starting_potions + run.dials.starting_potions):
            run.pack.add(content.items[content.values.starting_potion])
    return run

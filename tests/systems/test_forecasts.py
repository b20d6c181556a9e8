"""What is shown before a choice is what the dice then do."""

import pytest

from game.core.streams import Stream
from game.rpg.held_dice import HIGHEST_FACE
from game.rpg.odds import odds_of
from game.systems.commands import Attack, Defend, Flee
from game.systems.content.editions import own_content
from game.systems.duel.forecast import intent, odds_against_guard, skill_options
from game.systems.events import Struck
from tests.rpg.makers import near, skill
from tests.systems.staging import act, begin, duel, hold, meet, of_kind

CONTENT = own_content()
ATTACKS = [each for each in CONTENT.skills.values() if each.blow]
FOES = [*((each, None) for each in CONTENT.monsters), *(("troglodyte", each) for each in CONTENT.champions)]
DRAWS = 300


def any_hand(play, stream):
    return hold(play, *(stream.between(1, HIGHEST_FACE) for _ in range(3)))


@pytest.mark.parametrize(("species", "champion"), FOES)
def test_the_odds_shown_are_those_of_the_blow_that_is_struck(species, champion):
    """The hero has Brace, which must not count against a blow that follows an attack."""
    play = meet(begin(vocation="rogue", invincible=True), species, champion, order=3)
    run, stream = play.run, Stream(1, species, champion or "")
    for turn in range(2 * len(run.monster.moves)):
        run.character.skills = [skill("weapon_strike"), skill("brace"), *stream.shuffled(ATTACKS)[:2]]
        chosen = stream.between(0, 2)
        ready = [each for each in skill_options(any_hand(play, stream).run, chosen) if not each.refusal]
        option = stream.choice([each for each in ready if each.odds])
        assert odds_of(of_kind(act(play, option.command), Struck)[0].strike.plan) == option.odds

        any_hand(play, stream)
        shown, defends = intent(run, chosen), turn % 2
        if defends:
            assert odds_against_guard(run, run.held.at([chosen])) == shown.odds_if_defending
        for blow in of_kind(act(play, Defend((chosen,)) if defends else Flee((chosen,))), Struck)[:1]:
            assert odds_of(blow.strike.plan) == (shown.odds_if_defending if defends else shown.odds)


@pytest.mark.parametrize("skill_id", ["weapon_strike", "tricksters_strike"])
def test_over_many_seeded_blows_each_damage_comes_as_often_as_was_forecast(skill_id):
    play, dealt = duel(play=begin(vocation="rogue"), life=900), []
    [option, *_] = [each for each in skill_options(hold(play, 6, 4, 2).run) if each.skill.id == skill_id]
    for _ in range(DRAWS):
        play.run.character.recharging, play.run.monster.life = {}, 900
        events = hold(play, 6, 4, 2).apply(Attack(skill_id, dice=option.command.dice))
        dealt.append(of_kind(events, Struck)[0].strike.damage)
    assert set(dealt) <= {0, *(damage for damage, _ in option.odds.outcomes)}
    for damage in range(1, option.odds.most + 1):
        assert near(sum(each >= damage for each in dealt), DRAWS, option.odds.chance_of_at_least(damage))

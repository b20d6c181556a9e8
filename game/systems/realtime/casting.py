"""PowerCast in a fight: when a pattern begins, the shot of each note, and the wave that its end releases."""

from game.core.events import Event
from game.rhythm.caster import NoteJudged, PatternEnded
from game.rhythm.notes import Judgement, Press
from game.rhythm.scheduler import EVEN
from game.rhythm.tiers import Tier, tier_for, with_fewest_notes
from game.rpg.effects import Moment, Number
from game.systems.realtime.commands import Tick
from game.systems.realtime.happenings import nearest_enemy, tell_hero
from game.systems.realtime.prowess import bearer_of
from game.systems.realtime.shots import loose_shots_of
from game.systems.realtime.skill_button import spend_skill
from game.systems.realtime.waves import release_wave
from game.systems.realtime.world import World

DAMAGE_PER_COMBO = 2
STALE_PRESS_MS = 1000
"""A press stamped further than this from now was made to another track, and is ignored."""


def cast(world: World, command: Tick) -> None:
    if not world.in_fight:
        return
    caster = world.caster
    for event in _play(world, command) + caster.advance(world.song_ms):
        world.events.append(event)
        if isinstance(event, NoteJudged):
            _answer_note(world, event)
        elif isinstance(event, PatternEnded) and event.share_hit:
            _release(world, event)
    tuning = world.tuning.cast
    if (
        caster.is_ready(world.song_ms)
        and world.beat >= world.quiet_until_beat
        and world.enemies_within(world.wave_range + tuning.beginning_margin)
    ):
        phrasing = world.family.phrasing if world.family else EVEN
        caster.begin(world.track, world.song_ms, tier=_next_tier(world), phrasing=phrasing)


def _play(world: World, command: Tick) -> list[Event]:
    """In order of time. Of two at once the release is first, or it would end a hold as it began."""
    if not (command.presses or command.releases):
        return []
    deeds: list[Press | int] = list(command.presses)
    for ms in command.releases:
        later = (place for place, deed in enumerate(deeds) if _ms_of(deed) >= ms)
        deeds.insert(next(later, len(deeds)), ms)
    caster = world.caster
    return [
        event
        for deed in deeds
        if abs(_ms_of(deed) - world.song_ms) <= STALE_PRESS_MS
        for event in (caster.press(deed) if isinstance(deed, Press) else caster.release(deed))
    ]


def _ms_of(deed: Press | int) -> int:
    return deed.ms if isinstance(deed, Press) else deed


def _answer_note(world: World, judged: NoteJudged) -> None:
    if judged.judgement is not Judgement.MISS:
        world.announce_tier(judged.combo - 1, judged.combo)
        loose_shots_of(world, judged)


def _release(world: World, pattern: PatternEnded) -> None:
    prowess, skill = world.prowess, world.skill.armed
    if skill and skill.realtime and not world.enemies_within(world.wave_range):
        # Shots may have killed the squad in mid-pattern. A form waits for a wave that will land.
        skill = None
    nearest = nearest_enemy(world)
    critical = world.stream.chance(prowess.critical_chance(skill, nearest.standing if nearest else None))
    base = prowess.base_damage(skill, critical=critical)
    bonus = prowess.adjustments(skill)[Number.COMBO_DAMAGE].scaled(DAMAGE_PER_COMBO) * world.counted(
        pattern.combo
    )
    wave = release_wave(world, max(1, round((base + bonus) * pattern.share_hit)), critical, skill)
    wave.combo_share = bonus / (base + bonus) if bonus else 0
    if skill:
        spend_skill(world, skill)
    if pattern.all_perfect:
        tell_hero(world, Moment.FLAWLESS, bearer_of(skill))


def _next_tier(world: World) -> Tier:
    tuning, combo = world.tuning.cast, world.caster.combo
    attack = world.boss[1].attack if world.boss else None
    if not (attack and attack.dense):
        return tier_for(combo, world.tiers)
    if tuning.dense_eases_tiers is None:
        return with_fewest_notes(tier_for(combo, world.tiers), world.tiers)
    return tier_for(combo, world.tiers, tuning.dense_eases_tiers)

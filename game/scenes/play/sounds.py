"""Which sound each event makes, and which shake the gamepad."""

from game.core.events import Event
from game.dungeon.rooms import FixtureKind
from game.rhythm.caster import HoldBegan, NoteJudged
from game.rhythm.notes import Judgement
from game.scenes.shell.context import Context
from game.systems import events as turn
from game.systems.realtime import events as realtime
from game.systems.realtime.definitions import Rank
from game.systems.realtime.families import ShotKind, WeaponFamily
from game.systems.run.state import Outcome
from game.view.duel.cascade import Triggered
from game.view.duel.stage import DiceRolled
from game.view.realtime.relics.panel import SHOWN_IN_THE_HUD
from game.view.ui.weapon_families import FAMILY_OF_SHOT

_SOUNDS: dict[type[Event], str] = {
    turn.FloorBegan: "stairs",
    turn.RoomEntered: "step",
    turn.ChestOpened: "chest",
    turn.Rested: "rest",
    turn.Revived: "revive",
    turn.LevelGained: "level_up",
    turn.EffectActed: "skill_ready",
    turn.PointSpent: "boost",
    turn.SkillLearned: "learn",
    turn.SkillForgotten: "page",
    turn.Equipped: "equip",
    turn.Unequipped: "equip",
    turn.Defended: "defend",
    turn.LevelDrained: "level_down",
    turn.ItemStolen: "steal",
    turn.ItemRecovered: "pickup",
    turn.ItemDropped: "pickup",
    turn.ExperienceGained: "win",
    turn.FlightTried: "flee",
    turn.CoinsChanged: "coin",
    turn.LootGained: "pickup",
    turn.RelicGained: "relic",
    turn.ChordStruck: "chord",
    turn.Reforged: "reforge",
    turn.EncounterAnswered: "page",
    turn.Parried: "parry",
    turn.PhaseBegan: "king_phase",
    DiceRolled: "dice",
    realtime.DoorsLocked: "door_lock",
    realtime.DoorsOpened: "door_open",
    realtime.Dodged: "dodge",
    realtime.DodgeRecharged: "dodge_ready",
    realtime.HeroHit: "hero_hurt",
    realtime.HitBlocked: "block",
    realtime.SkillArmed: "skill_arm",
    realtime.SkillRecharged: "skill_ready",
    realtime.EnemyArrived: "enemy_spawn",
    realtime.EnemyLeft: "flee",
    realtime.EnemyStruck: "swing",
    realtime.EnemyHurt: "enemy_hit",
    realtime.ShieldBroken: "shield_break",
    realtime.BossPhaseBegan: "boss_roar",
    realtime.BossAttackBegan: "windup",
    realtime.LessonBegan: "learn",
    HoldBegan: "hold",
    realtime.TierReached: "tier_up",
    realtime.Grazed: "graze",
    realtime.BulletsCut: "bullets_cut",
    realtime.SkillChosen: "skill_swap",
    realtime.SkillCast: "magic",
    realtime.Warded: "ward",
    realtime.BlockGained: "barrier",
    realtime.HeartPaid: "hero_hurt",
    realtime.SpikesRose: "spikes",
    realtime.VentBlew: "vent",
}
_MOVE_SOUNDS = {"windup": "windup", "spell": "magic", "heal": "magic", "rage": "boss_roar"}
_DICE_SOUNDS = {
    turn.DiceChange.SPENT: "die_spend",
    turn.DiceChange.ROLLED: "die_land",
    turn.DiceChange.TURNED: "die_pick",
    turn.DiceChange.TAKEN: "steal",
    turn.DiceChange.WEBBED: "web",
    turn.DiceChange.HEATED: "sizzle",
    turn.DiceChange.REROLL_GAINED: "reroll_gain",
}
_RUMBLE_MS = 180


def play_sound_of(event: Event, context: Context, family: WeaponFamily | None = None) -> None:
    """A note that is hit in real time has the timbre of the weapon's shot."""
    if isinstance(event, NoteJudged) and event.judgement is not Judgement.MISS:
        context.mixer.play(_sound_of_hit(event.note.pitch, family), context.settings.hit_volume / 100)
    elif name := _sound_of(event):
        context.mixer.play(name)
    if _is_felt(event):
        context.rumble(0.8, _RUMBLE_MS)


def _sound_of_hit(pitch: int | None, family: WeaponFamily | None) -> str:
    """The key of a player's own song is not known, and a wrong note would be worse than none."""
    if pitch is None:
        return "tap"
    return f"hit_{FAMILY_OF_SHOT[family.shot]}_{pitch:02}" if family else f"hit_{pitch:02}"


def _is_felt(event: Event) -> bool:
    match event:
        case turn.Struck(strike, gauges):
            return gauges.side is turn.Side.HERO and strike.life_lost > 0
        case realtime.HeroHit() | realtime.EnemyDied(rank=Rank.BOSS):
            return True
    return False


def _sound_of(event: Event) -> str | None:
    match event:
        case NoteJudged():
            return "note_miss"
        case realtime.WaveReleased(skill=skill):
            return "wave_skill" if skill else "wave"
        case realtime.ShotLoosed(shot):
            return "quake" if shot.is_charged and shot.family.shot is ShotKind.QUAKE else None
        case realtime.EnemyHurt(cause=realtime.HarmCause.SHOT):
            return "shot_land"
        case realtime.EnemyHurt(cause=realtime.HarmCause.POISON):
            return "poison"
        case realtime.EnemyHurt(cause=realtime.HarmCause.BURN):
            return "burn"
        case turn.EffectActed(key) if key.startswith(SHOWN_IN_THE_HUD):
            return "relic_acts"
        case realtime.FixtureBroke(kind):
            return "keg_blast" if kind is FixtureKind.KEG else "pot_break"
        case realtime.EnemyFired(rank=rank):
            return "boss_shot" if rank is Rank.BOSS else "enemy_shot"
        case realtime.EnemyDied(rank=rank):
            return "boss_death" if rank is Rank.BOSS else "enemy_death"
        case turn.RunEnded(outcome):
            return "victory" if outcome is Outcome.VICTORY else "hero_death"
        case turn.SkillUsed(skill):
            return skill.staging.sound or ("swing" if skill.blow else "magic")
        case turn.MoveMade(move):
            return _MOVE_SOUNDS.get(move.icon, "swing" if move.blow else None)
        case turn.DuelAnnounced(champion=champion):
            return "champion" if champion else "encounter"
        case turn.HandChanged(turn.DiceChange.TURNED | turn.DiceChange.ROLLED, by=turn.Side.MONSTER):
            return "die_meddled"
        case turn.HandChanged(change):
            return _DICE_SOUNDS[change]
        case turn.Struck():
            return _sound_of_blow(event)
        case turn.ItemUsed(item) if item.damage:
            return "bomb"
        case turn.ItemUsed(item):
            return "page" if item.teaches else "potion"
        case turn.Hurt(by_poison=True) | turn.StatusGained(status="poisoned"):
            return "poison"
        case turn.Hurt(by_burn=True) | turn.StatusGained(status="burning"):
            return "burn"
        case turn.StatusGained(status="chilled"):
            return "frost"
        case turn.StatusGained(status="barrier"):
            return "barrier"
        case Triggered(outcome=outcome):
            return (_sound_of(outcome) if outcome else None) or "relic_acts"
        case turn.StatusGained():
            return "boost"
        case turn.Fell(turn.Side.MONSTER):
            return "monster_death"
    return _SOUNDS.get(type(event))


def _sound_of_blow(struck: turn.Struck) -> str:
    strike = struck.strike
    if not strike.hit:
        return "miss"
    if strike.life_lost and struck.gauges.side is turn.Side.HERO:
        return "hero_hurt"
    if strike.critical:
        return "critical"
    if strike.absorbed and not struck.gauges.armour_index:
        return "armour_break"
    return "strike" if strike.life_lost else "block"

"""The questions that a bed, the stairs and a chest put to the player, on either kind of floor."""

from collections.abc import Callable

from game.core.text import Catalogue, inked
from game.rpg.items import Item
from game.rpg.loot import Loot
from game.scenes.play.overlays.pack import PackScreen
from game.scenes.play.session import Request, Session
from game.scenes.shell.dialogue import Answer, Aside
from game.systems.commands import Command, Equip, Rest
from game.systems.exploring.encounters import encounter_in
from game.systems.exploring.signs import known_rooms
from game.systems.exploring.walking import life_from_bed
from game.systems.hero.advice import gain_from
from game.systems.run.setup import LAST_FLOOR, REALTIME_FLOORS
from game.systems.run.state import Run
from game.view.exploring.signs import has_signs
from game.view.portraits import icon_of
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.wording import about_loot, name_of_loot


def _what_rest_gives(run: Run, text: Catalogue) -> str:
    if run.plan.realtime:
        return text("bed.hearts")
    causes = [text(f"{rule.key}.name") for rule in run.house_rules.rules if rule.dials.bed_percent]
    if not causes:
        return text("bed.life")
    return text("house_rules.short_bed", life=life_from_bed(run), rule=inked(", ".join(causes), "gold"))


def offer_bed(session: Session, rest: Callable[[], None]) -> None:
    text = session.context.text
    refusal = session.why_not(Rest())
    answers = [] if refusal else [Answer(text("bed.rest"), rest)]
    if session.is_saved:
        answers.append(Answer(text("bed.save"), lambda: save_and_leave(session)))
    question = refusal or _what_rest_gives(session.play.run, text)
    aside = Aside(
        session.context,
        text("bed.title"),
        question,
        [*answers, Answer(text("common.not_now"))],
        "interface/bed",
    )
    if refusal:
        # One more press of the key that asked must not leave the game.
        aside.focus = aside.widgets()[-1].area.topleft
    session.context.stack.push(aside)


def offer_stairs(session: Session, descend: Callable[[], None]) -> None:
    """There is no way back up, so the player is asked when something would be left behind."""
    run, text = session.play.run, session.context.text
    warnings = _left_behind(run, text)
    if not warnings and run.floor != LAST_FLOOR:
        descend()
        return
    question = "\n".join([text("stairs.king" if run.floor == LAST_FLOOR else "stairs.final"), *warnings])
    answers = [Answer(text("stairs.go"), descend), Answer(text("common.not_now"))]
    _ask(session, text("stairs.title"), question, answers, "interface/stairs")


def show_find(session: Session, loot: Loot | None, act: Callable[[Command], None]) -> None:
    context, text = session.context, session.context.text
    if session.pilot:
        context.notices.show(name_of_loot(loot, text) if loot else text("chest.empty"))
    elif loot is None:
        _ask(session, text("chest.title"), text("chest.empty"), [], "interface/chest")
    else:
        answers = [Answer(text("chest.keep"))]
        name, about = name_of_loot(loot, text), about_loot(loot, session.play.run.content, text)
        is_gear = not isinstance(loot, Item)
        if is_gear and (refusal := session.why_not(Equip(len(session.play.run.pack.gear) - 1))):
            about += "\n" + inked(refusal, "red")
        elif not isinstance(loot, Item):
            compare = Answer(
                text("chest.compare"), lambda: context.stack.push(PackScreen(session, act, newest=True))
            )
            run = session.play.run
            is_better = gain_from(run.character, loot) > 0
            answers.insert(0 if is_better else 1, compare)
            verdict = "better" if is_better else "spare" if run.content.values.market else "no_better"
            about += "\n" + text(f"chest.{verdict}")
        footnote = how_it_plays(loot, session.play.run.content, text)
        context.stack.push(Aside(context, name, about, answers, icon_of(loot), footnote))


def save_and_leave(session: Session) -> None:
    """If the save fails, the player stays unless they choose to lose what is unsaved."""
    text = session.context.text

    def leave() -> None:
        session.request = Request.LEAVE

    if session.save_now():
        session.context.notices.show(text("bed.saved"))
        leave()
    else:
        answers = [Answer(text("pause.leave"), leave), Answer(text("pause.resume"))]
        _ask(session, text("bed.not_saved"), text("bed.not_saved_about"), answers, "interface/skull")


def _left_behind(run: Run, text: Catalogue) -> list[str]:
    """Only what the player has seen, or read on a sign."""
    hero, plan, warnings = run.character, run.plan, []
    # A real-time floor's bed gives only hearts, which the stairs restore in any case.
    if not plan.realtime and not run.bed_used and hero.life < hero.max_life:
        key = "stairs.hurt_before_hearts" if run.floor + 1 in REALTIME_FLOORS else "stairs.hurt"
        warnings.append(text(key, life=hero.life, most=hero.max_life))
    known = {room.id for room in known_rooms(run)} if has_signs(run) else run.visited
    counts = {
        "stairs.chests": len(known & plan.chests.keys() - run.opened),
        "stairs.encounters": sum(encounter_in(run, room) is not None for room in known),
        "stairs.unseen": len(run.map.rooms) - len(run.visited),
    }
    return warnings + [text(key, count=count) for key, count in counts.items() if count]


def _ask(session: Session, title: str, question: str, answers: list[Answer], icon: str) -> None:
    session.context.stack.push(Aside(session.context, title, question, answers, icon))

"""The offer to put on a piece of gear that has just been bought or won."""

from collections.abc import Callable
from functools import partial

from game.scenes.play.session import Session
from game.scenes.shell.dialogue import Answer, Dialogue
from game.systems.commands import Command, Equip
from game.systems.hero.advice import gain_from, suggested_gear
from game.view.portraits import icon_of
from game.view.ui.comparisons import comparisons, hands_for_gear
from game.view.ui.trait_wording import trait_lines
from game.view.ui.weapon_families import how_it_plays
from game.view.ui.wording import name_of_loot


def offer_to_wear(session: Session, act: Callable[[Command], None], place: int | None = None) -> None:
    """By default the newest in the pack. Nothing is asked about what the hero can't use."""
    run, context, text = session.play.run, session.context, session.context.text
    place = len(run.pack.gear) - 1 if place is None else place
    gear = run.pack.gear[place]
    if session.play.refusal(Equip(place)):
        return
    hands = hands_for_gear(gear)
    answers = [
        Answer(
            text(f"hand.{hand}.name" if len(hands) > 1 else "choice.wear"), partial(act, Equip(place, hand))
        )
        for hand in hands
    ]
    paragraphs = [*trait_lines(gear, run.content, text), *comparisons(run.character, gear, text)]
    message = "\n\n".join(paragraphs)
    dialogue = Dialogue(
        context,
        name_of_loot(gear, text),
        message,
        [*answers, Answer(text("chest.keep"))],
        icon_of(gear),
        how_it_plays(gear, run.content, text),
    )
    advice, buttons = suggested_gear(run), dialogue.widgets()
    if advice and advice.place == place and advice.hand in hands:
        dialogue.opening_focus = buttons[hands.index(advice.hand)].area.topleft
    elif not gain_from(run.character, gear):
        dialogue.opening_focus = buttons[-1].area.topleft
    context.stack.push(dialogue)

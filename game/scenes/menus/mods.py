"""Turning mods on and off."""

from functools import partial

from game.core.text import inked
from game.mods.roster import Mod
from game.scenes.shell.context import Context
from game.scenes.shell.dialogue import Answer, Dialogue
from game.scenes.shell.listing import Entry, Listing
from game.storage.problems import printable
from game.view.sprites import sheet

_FAULTS_SHOWN = 3
_LONGEST_FAULT = 200
_LONGEST_WORDS = 160


class ModsScreen(Listing):
    title_key = "menu.mods"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # A warning about a mod is what brings a player here, and it would hang over that mod's row.
        context.notices.dismiss()
        context.folder.make(context.folder.mods)
        self._look_again()

    def entries(self) -> list[Entry]:
        look_again = Entry(
            label=self.say("mods.look_again"),
            detail=self.say("mods.look_again_detail" if self.context.roster.mods else "mods.none"),
            icon="interface/hourglass",
            tip=self.say("mods.folder", folder=self.context.folder.mods),
            act=self._look_again,
            picture=partial(sheet("monsters/kobold_smith").picture, "idle"),
        )
        return [*map(self._entry, self.context.roster.mods), look_again]

    def caption(self) -> str:
        return self.say("mods.caption")

    def _entry(self, mod: Mod) -> Entry:
        is_in_play = mod.is_on and not mod.faults
        if mod.faults:
            icon, state = "skull", inked(self.say("mods.broken", count=len(mod.faults)), "red")
        elif mod.is_on:
            reach = "mods.rules" if mod.name in self.context.content.mods else "mods.looks"
            icon, state = "star", f"{inked(self.say('mods.on'), 'green')} · {self.say(reach)}"
        else:
            icon, state = "lock", self.say("mods.off")
        about = printable(mod.manifest.about, _LONGEST_WORDS)
        tip = self.say("mods.broken_tip" if mod.faults else "mods.on_tip" if mod.is_on else "mods.off_tip")
        return Entry(
            label=printable(mod.name, _LONGEST_WORDS),
            detail=state,
            icon=f"interface/{icon}",
            tip=about if about and is_in_play else tip,
            refusal=self.say("mods.given") if mod.is_given and is_in_play else "",
            selected=is_in_play,
            act=partial(self._explain if mod.faults else self._toggle, mod),
            picture=partial(sheet("monsters/kobold_smith").picture, "windup" if mod.faults else "idle"),
        )

    def _explain(self, mod: Mod) -> None:
        faults = "\n\n".join(printable(fault, _LONGEST_FAULT) for fault in mod.faults[:_FAULTS_SHOWN])
        message = f"{faults}\n\n{inked(self.say('mods.check'), 'gold')}"
        turn_off = [] if mod.is_given else [Answer(self.say("mods.turn_off"), partial(self._toggle, mod))]
        answers = [Answer(self.say("common.close")), *turn_off]
        self.context.stack.push(Dialogue(self.context, printable(mod.name, _LONGEST_WORDS), message, answers))

    def _toggle(self, mod: Mod) -> None:
        self.context.restack_mods(set(self.context.settings.mods_off) ^ {mod.name})

    def _look_again(self) -> None:
        self.context.restack_mods(self.context.settings.mods_off)

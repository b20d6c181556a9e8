"""Catalogues of everything that the game says, one folder of TOML files for each language.

A template has fields, `{name}`, and choices that a field decides: `{count:turn|turns}` takes the first
form for 1, and `{sex:cansado|cansada}` the first for "male". `<gold>words</>` colours words on screen.
Only templates are parsed, so whatever a player types stays text.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.core.assets import AssetFolder, AssetStack, ContentError, own_assets

LANGUAGES = ("en", "es")
"""The game's own. A mod may add others, and whatever a language lacks is said in the first."""
INKS = ("", "gold", "red", "green", "blue", "cyan", "violet", "grey", "white", "orange")
"""The colours that a template may name. The first, `</>`, returns to the line's own."""

# On screen a colour travels as a private-use character, which a typed name is never allowed to hold.
FIRST_INK_CODE = 0xE000
INK_TAG = re.compile(r"</>|<(" + "|".join(INKS[1:]) + ")>")
FIELD = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")
_INK_CODES = dict.fromkeys(range(FIRST_INK_CODE, FIRST_INK_CODE + len(INKS)))
_DEEPEST_KEY = 6
_CACHED_LANGUAGES = 32


def inked(words: object, ink: str) -> str:
    return f"{_ink_code(ink)}{words}{_ink_code('')}"


def plain(line: str) -> str:
    """The line without its colours."""
    return line.translate(_INK_CODES)


def fields_in(*templates: str) -> set[str]:
    """Those that are printed, and those that only choose a form."""
    return {match[1] for template in templates for match in FIELD.finditer(template)}


class Writings(NamedTuple):
    """One folder's text in one language, as it was written."""

    templates: dict[str, list[str]]
    origins: dict[str, str]
    """The file of each key."""
    faults: list[str]


class Catalogue:
    """One language's text. A key is a dotted TOML path, and holds one template or a list of variants."""

    def __init__(self, language: str, templates: dict[str, list[str]]) -> None:
        self.language = language
        self.templates = templates

    def __contains__(self, key: str) -> bool:
        return key in self.templates

    def __call__(self, key: str, /, **fields: object) -> str:
        return self.variant(key, 0, **fields)

    def variant(self, key: str, number: int, /, **fields: object) -> str:
        """One of a key's variants; any number picks one."""
        if key not in self.templates:
            raise ContentError(f"text/{self.language}: there is no '{key}'")
        variants = self.templates[key]
        return FIELD.sub(lambda match: _fill(match, fields), variants[number % len(variants)])

    def with_words(self, words: Mapping[str, str]) -> "Catalogue":
        """A copy that says these for their keys. They are no templates, and may come from a player's file."""
        literal = {key: [FIELD.sub("", each).replace("{", "")] for key, each in words.items()}
        return Catalogue(self.language, self.templates | literal)


def catalogue(language: str, assets: AssetStack | None = None) -> Catalogue:
    """By default, the game's own."""
    return _catalogue(language, assets or own_assets())


@lru_cache(maxsize=_CACHED_LANGUAGES)
def _catalogue(language: str, assets: AssetStack) -> Catalogue:
    templates = {} if language == LANGUAGES[0] else dict(catalogue(LANGUAGES[0], assets).templates)
    for folder in assets.folders:
        written = writings(folder, language)
        if written.faults:
            raise ContentError(*written.faults)
        for key, variants in written.templates.items():
            templates[key] = [INK_TAG.sub(_code_of_tag, each) if "<" in each else each for each in variants]
    return Catalogue(language, templates)


def languages_in(assets: AssetStack) -> list[str]:
    found = (stem.partition("/")[0] for stem in assets.stems("text/", ".toml"))
    return list(dict.fromkeys([*LANGUAGES, *found]))


@lru_cache(maxsize=_CACHED_LANGUAGES)
def writings(folder: AssetFolder, language: str) -> Writings:
    written = Writings({}, {}, [])
    for name in (name for name in folder.files if name.startswith(f"text/{language}/")):
        file = folder.label(name)
        try:
            table = folder.read_toml(name)
        except ContentError as error:
            written.faults.extend(error.faults)
            continue
        for key, value in _flattened(table):
            variants: list[Any] = value if isinstance(value, list) else [value]
            if set(map(type, variants)) != {str}:
                written.faults.append(f"{file}, {key}: this must be text, or a list of texts")
            elif key in written.templates:
                written.faults.append(f"{file}, {key}: this is already in {written.origins[key]}")
            else:
                written.templates[key], written.origins[key] = variants, file
    return written


def _ink_code(ink: str) -> str:
    return chr(FIRST_INK_CODE + INKS.index(ink))


def _code_of_tag(tag: re.Match[str]) -> str:
    return _ink_code(tag[1] or "")


def _fill(match: re.Match[str], fields: Mapping[str, object]) -> str:
    value = fields[match[1]]
    if match[2] is None:
        return str(value)
    return match[2] if value in (1, "male") else match[3]


def _flattened(table: Mapping[str, object], prefix: str = "", depth: int = 0) -> list[tuple[str, object]]:
    entries: list[tuple[str, object]] = []
    for name, value in table.items():
        if isinstance(value, dict) and depth < _DEEPEST_KEY:
            entries += _flattened(value, f"{prefix}{name}.", depth + 1)
        else:
            entries.append((prefix + name, value))
    return entries

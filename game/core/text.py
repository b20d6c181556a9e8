"""Catalogues of everything that the game says, one folder of TOML files for each language.

A template has fields, `{name}`, and choices that a field decides: `{count:turn|turns}` takes the first
form for 1, and `{sex:cansado|cansada}` the first for "male". `<gold>words</>` colours words on screen.
Only templates are parsed, so whatever a player types stays text.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from game.core.assets import ASSETS, ContentError, read_toml

LANGUAGES = ("en", "es")
INKS = ("", "gold", "red", "green", "blue", "cyan", "violet", "grey", "white")
"""The colours that a template may name. The first, `</>`, returns to the line's own."""

# On screen a colour travels as a private-use character, which a typed name is never allowed to hold.
FIRST_INK_CODE = 0xE000
_INK_TAG = re.compile(r"</>|<(" + "|".join(INKS[1:]) + ")>")
_INK_CODES = dict.fromkeys(range(FIRST_INK_CODE, FIRST_INK_CODE + len(INKS)))
_FIELD = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")


def inked(words: object, ink: str) -> str:
    return f"{_ink_code(ink)}{words}{_ink_code('')}"


def plain(line: str) -> str:
    """The line without its colours."""
    return line.translate(_INK_CODES)


def fields_of(template: str) -> set[str]:
    """The fields that a template prints. Those that only choose a form differ between languages."""
    return {match[1] for match in _FIELD.finditer(template) if match[2] is None}


class Catalogue:
    """One language's text. A key is a dotted TOML path, and holds one template or a list of variants."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.templates: dict[str, list[str]] = {}
        for path in sorted((ASSETS / "text" / language).glob("*.toml")):
            for key, variants in _flatten(read_toml(path), f"{language}/{path.name}"):
                if key in self.templates:
                    raise ContentError(f"{language}/{path.name}: '{key}' is already in another file")
                self.templates[key] = [_INK_TAG.sub(lambda tag: _ink_code(tag[1] or ""), v) for v in variants]

    def __contains__(self, key: str) -> bool:
        return key in self.templates

    def __call__(self, key: str, /, **fields: object) -> str:
        return self.variant(key, 0, **fields)

    def variant(self, key: str, number: int, /, **fields: object) -> str:
        """One of a key's variants; any number picks one."""
        if key not in self.templates:
            raise ContentError(f"text/{self.language}: there is no '{key}'")
        variants = self.templates[key]
        return _FIELD.sub(lambda match: _fill(match, fields), variants[number % len(variants)])


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _ink_code(ink: str) -> str:
    return chr(FIRST_INK_CODE + INKS.index(ink))


def _fill(match: re.Match[str], fields: Mapping[str, object]) -> str:
    value = fields[match[1]]
    if match[2] is None:
        return str(value)
    return match[2] if value in (1, "male") else match[3]


def _flatten(table: Mapping[str, object], file: str, prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, file, f"{prefix}{name}.")
        elif isinstance(value, str):
            yield prefix + name, [value]
        elif isinstance(value, list) and value and all(isinstance(variant, str) for variant in value):
            yield prefix + name, value
        else:
            raise ContentError(f"{file}: '{prefix}{name}' must be text or a list of texts")

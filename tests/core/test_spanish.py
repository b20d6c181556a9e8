"""All the Spanish is neutral and keeps to the glossary in docs/makers/making-content.md."""

import re
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core.assets import AssetFolder, own_assets
from game.core.text import FIELD, INK_TAG, catalogue, plain, writings
from game.rpg.origins import BodyType, HeroChoices, Sex
from game.systems.content.editions import own_content
from game.systems.events import Side, StatusGained
from game.view.duel.narration import narrate
from game.view.exploring.terms import kept_for
from game.view.ui.wording import title_of

ROOT = Path(__file__).parents[2]
TEXT = catalogue("es")
BANNED = {
    # Spain's alone, or rude elsewhere.
    r"co[gj](e[rsn]?|erl[oa]s?|id[oa]s?|iendo|ió|iste|o|as?)|cógel[oa]s?": "recoger, tomar",
    r"pill(ar?|as|an|ó|ad[oa]s?)": "atrapar",
    r"(?<![^.¡¿«] )vale(?=[.,!?])": "de acuerdo",
    r"vosotr[oa]s|vuestr[oa]s?|os|sois|vais|\w+[áé]is(?<!dieciséis)(?<!veintiséis)": "tú, ustedes",
    r"ordenador(es)?|computadoras?": "equipo",
    r"ficheros?": "archivo",
    r"setas?": "hongo",
    r"conchas?": "caparazón",
    r"chaval(es|as?)?|guay|mol(an?|ar)|tí[oa]s?|zumos?|patatas?|móvil(es)?|gafas|cerillas?": "a neutral word",
    r"moratón|moratones|cencellada|por los pelos|por pies|en picad[oa]": "a neutral phrase",
    r"puls(a[rs]?|ad[oa]s?)": "presionar",
    r"intro": "Enter",
    r"con tablas|corros?|chimpún|chist|del revés|tomar el aire|pegar ojo": "a neutral phrase",
    # Latin America's alone.
    r"vos|sos|tenés|podés|querés|ahorita|chévere|chido|platicar|celular(es)?": "a neutral word",
    # Obscure to many on either side.
    r"toberas?": "válvula",
    r"tabas?|redoblantes?|hachuelas?|bej[ií]n(es)?|pavesas?": "an everyday word",
    # Calques, and words that are read as something else.
    r"bonos?|bonus": "bonificador",
    r"dren(ar?|as|ó)": "quitar",
    r"remiendos?": "reparación, curarse",
    r"mercader(es|a)?": "vendedora",
    r"para (un|algún) golpe": "detiene",
    r"(fuego|hielo|rayo) por el|(mueve|alimenta|guía) (espadas|bastones|dagas)": "daño de fuego, potencia",
    r"una orca": "una mujer orco, since an orca is a whale",
    r"repetici(ón|ones)|repetir (una |la )?tirada": "relanzamiento, relanzar; for a replay, grabación",
    r"giros": "variantes",
    r"banquetas?": "taburete, since in Mexico it is the pavement",
    r"te paraste": "te detuviste, since in Latin America it is to stand up",
    r"cama hecha": "that the bed can be used again",
    r"dados seguidos": "dados consecutivos",
    r"segundo aliento|en orden de|hacer? sentido|remover|aplicar? para": "what a Spanish speaker would say",
    r"(a|de) el": "al, del",
}
PROPER_NAMES = {"Micelia", "Prisas", "Penúltima", "Gran", "Queso", "Azufre", "Perfecto"}


def faults_in(template):
    words = FIELD.sub(lambda field: "_" if field[2] is None else f"{field[2]} {field[3]}", template)
    words = INK_TAG.sub("", words)
    found = (
        (re.search(rf"\b({banned})\b", words, re.IGNORECASE), better) for banned, better in BANNED.items()
    )
    return [f"«{match[0]}»: write {better}" for match, better in found if match]


def spanish():
    [own] = own_assets().folders
    examples = [
        AssetFolder.own(path.name, path) for path in sorted((ROOT / "examples").iterdir()) if path.is_dir()
    ]
    for folder in (own, *examples):
        for key, variants in writings(folder, "es").templates.items():
            yield from ((key, variant) for variant in variants)


def test_no_text_has_a_regionalism_or_a_calque():
    assert {"feature.treasure", "monster.bramble_cap.name"} <= dict(spanish()).keys()
    assert [(key, fault) for key, template in spanish() for fault in faults_in(template)] == []


@pytest.mark.parametrize(
    "line",
    [
        "Coger el tesoro",
        "Suma 1 al <gold>bono</>",
        "La armadura para algún golpe",
        "Fuego por el 40% del intelecto",
        "Mueve espadas",
        "Alimenta bastones",
        "Remiendo",
        "Vale, ya tenéis {count:seta|setas}",
        "¡Vale!",
        "Mira el aro.\nPulsa la tecla",
        "{sex:un orco|una orca}",
        "Ganas una <cyan>repetición</>",
    ],
)
def test_a_banned_word_is_caught(line):
    assert faults_in(line)


def test_a_banned_words_neighbours_are_not():
    assert faults_in("Recoge y escoge dieciséis abonos: un 1 vale por un 10, y eso vale.") == []


def test_only_the_first_word_of_a_name_has_a_capital():
    names = [(key, name) for key, name in spanish() if key.endswith(".name")]
    capitals = {key: set(re.findall(r"(?<=[\w,] )[A-ZÁÉÍÓÚÑ][a-záéíóúñü]+", name)) for key, name in names}
    assert {key: words - PROPER_NAMES for key, words in capitals.items() if words - PROPER_NAMES} == {}


def test_a_heros_title_agrees_and_has_one_capital():
    content = own_content()
    hero = HeroChoices(name="Ana", race="orc", character_class="mage", points={"str": 3, "con": 3})
    titles = {
        (race, vocation, sex): title_of(replace(hero, race=race, character_class=vocation, sex=sex), TEXT)
        for race, vocation, sex in product(content.races, content.classes, Sex)
    }
    assert titles["orc", "warrior", Sex.FEMALE] == "Guerrera orca"
    assert titles["elf", "mage", Sex.MALE] == "Mago elfo"
    assert [title for title in titles.values() if title != title.capitalize()] == []


def test_an_option_for_a_class_agrees_with_the_hero_and_one_for_a_race_names_the_race():
    options = [each for encounter in own_content().encounters.values() for each in encounter.options.values()]
    assert {"Guerrera", "Maga", "Raza: Orco"} <= {kept_for(option, Sex.FEMALE, TEXT) for option in options}
    assert {"Guerrero", "Mago", "Raza: Orco"} <= {kept_for(option, Sex.MALE, TEXT) for option in options}


def test_a_body_agrees_with_its_label_and_not_with_the_hero():
    assert TEXT("creation.body") == "Cuerpo"
    for body, sex in product(BodyType, Sex):
        assert TEXT(f"body.{body}.title", sex=sex).split()[0].endswith("o")


def test_the_escape_mode_is_not_named_as_fleeing_is():
    assert (TEXT("mode.escape"), TEXT("menu.escape"), TEXT("combat.flee")) == ("Fuga", "Fuga", "Huir")
    assert [key for key, template in spanish() if re.search(r"modo huida|\w Huida", template)] == []


def test_a_replay_is_not_named_as_a_reroll_is():
    english = catalogue("en")
    replays = [key for key, (first, *_) in english.templates.items() if re.search(r"\b[Rr]eplay", first)]
    assert replays
    assert [key for key in replays if re.search("repetici|relanza", TEXT.templates[key][0].lower())] == []


def test_the_d_pad_is_a_cruceta():
    assert {TEXT(f"control.pad_dpad_{way}").split()[0] for way in ("up", "down", "left", "right")} == {
        "Cruceta"
    }


@pytest.mark.parametrize(
    ("side", "status", "told"),
    [
        (Side.HERO, "poisoned", "Sufres veneno."),
        (Side.HERO, "str", "Ganas más fuerza."),
        (Side.MONSTER, "stunned", "El monstruo sufre aturdimiento."),
        (Side.MONSTER, "barrier", "El monstruo gana barrera."),
    ],
)
def test_a_status_is_told_in_a_sentence(side, status, told):
    assert [plain(line) for line in narrate(StatusGained(side, status), TEXT)] == [told]

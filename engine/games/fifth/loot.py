"""Which of a monster's attacks are made with a thing, and not with a part of it."""

from functools import cache

from engine import limits
from engine.content import recognition, reference
from engine.content.builtin import BUILT_IN
from engine.content.entries import UNARMED
from engine.content.items import Item
from engine.parsing import attacks, names
from engine.parsing.items import ItemEntry
from engine.state.combatant import Combatant


def weapons_of(who: Combatant) -> list[Item]:
    called = [attacks.one(each).name for each in who.attacks]
    called += [a.name for a in (who.sheet.actions if who.sheet else ()) if a.to_hit is not None]
    bare = dict.fromkeys(names.key(name).partition(" (")[0][: limits.NAME] for name in called)
    return [
        item
        for name in bare
        if _last_word(name) in _weapon_words()
        for item in recognition.make(ItemEntry(name, None, 1, name), BUILT_IN)
    ]


@cache
def _weapon_words() -> set[str]:
    weapons = {each.name for each in reference.built_in() if each.kind == "weapon"}
    bodily = {UNARMED, *(each.name for each in BUILT_IN.weapons if each.beast)}
    return set(map(_last_word, weapons - bodily))


def _last_word(name: str) -> str:
    return names.key(name).rpartition(" ")[2]

"""A library, its entries, and what came of changing it. All of these are private."""

from collections.abc import Iterable, Sequence

from bot.buttons.bestiary import start_prepared, summon
from bot.layout import text
from bot.layout.card import Button, Card, Upload
from bot.layout.text import bold, dotted, escape, listed, plural
from engine import limits
from engine.content.builtin import WEAPONS
from engine.content.entries import SavedHorror, Spell, Weapon
from engine.content.items import Item
from engine.content.pack import SECTIONS, Kept, Pack, Section
from engine.content.rulesets import RULESETS
from engine.content.templates import Template
from engine.importing.fields import shortened
from engine.importing.harvest import Harvest
from engine.parsing import names
from engine.rules.library import Shelved
from engine.state import library as stored

_NAMED = 12
_REPORTED = 15
_HOW: dict[Section, str] = {
    "creatures": "`/combatant summon` brings on a monster.",
    "horrors": "`/horror source:` calls for a horror's tests.",
    "encounters": "`/encounter start prepared:` brings it on.",
    "backgrounds": "Players at your tables can `/join` with a background.",
    "spells": "Casters at your tables can learn a spell as a skill.",
    "weapons": "At your tables, an item of that name is the weapon.",
    "characters": "`/join saved:` brings a copy to any table in this server.",
}


def shelved_card(shelved: Shelved) -> Card:
    added, harvest = shelved.added, shelved.harvest
    if len(added) == 1:
        card = entry_card(*added[0])
        card.title = f"📚 Kept: {card.title}"
    elif added:
        card = Card(f"📚 Kept: {len(added):,} entries", _by_kind(added))
    elif harvest:
        card = Card("Nothing came in")
    else:
        card = Card(
            f"Removed: {plural(len(shelved.removed), 'entry', 'entries')}",
            _by_kind(shelved.removed),
        )
    if shelved.replaced:
        card.notes.append(f"Replaced: {shelved.replaced:,} of the same name.")
    if harvest:
        left = [f"{bold(what)}: {escape(why)}." for what, why in harvest.left_out]
        noted = [f"{listed(some, most=3)}: {escape(note)}." for note, some in harvest.notes.items()]
        card.notes += _some("Left out", left) + _some("Changed or missing", noted)
        if max(len(left), len(noted)) > _REPORTED:
            card.upload = _report(harvest)
    card.notes += [_HOW[section] for section in dict(added)][:1]
    return card


def entry_card(section: Section, entry: Kept) -> Card:
    lines: Sequence[object]
    if isinstance(entry, Template):
        lines = _template(entry)
    elif isinstance(entry, Spell):
        lines = [
            dotted(f"Cost {entry.cost}", entry.resist and "can be resisted", entry.lasts),
            entry.rule,
        ]
    elif isinstance(entry, Weapon):
        lines = [
            dotted(_row(entry), entry.ranged and "ranged", entry.pierces and "ignores 1 armour")
        ]
    else:
        lines = [f"Drain {entry.drain}"] if isinstance(entry, SavedHorror) else entry.monsters
    shown = [escape(str(said)) for said in lines if said]
    card = Card(f"{escape(entry.name)} ({SECTIONS[section]})", shown, colour=text.GOLD)
    if section == "creatures":
        card.buttons.append(Button("Summon it here", summon.id(names.tag(entry.name))))
    elif section == "encounters":
        card.buttons.append(Button("Start it here", start_prepared.id(names.tag(entry.name))))
    return card


def export_card(library: Pack) -> Card:
    upload = Upload("tokenbag-library.json", stored.export(library), "Your library, as a pack")
    return Card(
        "Your library, exported", ["`/library import` loads it in any server."], upload=upload
    )


def _by_kind(entries: Iterable[tuple[Section, Kept]]) -> list[str]:
    kinds: dict[Section, list[str]] = {}
    for section, entry in entries:
        kinds.setdefault(section, []).append(entry.name)
    return [
        f"**{plural(len(some), SECTIONS[section])}:** {listed(some, most=_NAMED)}"
        for section, some in kinds.items()
    ]


def _some(heading: str, lines: list[str]) -> list[str]:
    more = [f"… and {len(lines) - _REPORTED:,} more, in the file."] * (len(lines) > _REPORTED)
    return [f"**{heading}**", *lines[:_REPORTED], *more] if lines else []


def _report(harvest: Harvest) -> Upload:
    lines = [f"Left out: {what}: {why}" for what, why in harvest.left_out]
    lines += [f"{note}: {', '.join(some)}" for note, some in harvest.notes.items()]
    data = "\n".join(lines)[: limits.LIBRARY_BYTES // 4].encode()
    return Upload("import-report.txt", data, "All that was left out or changed")


def _row(weapon: Weapon) -> str:
    return "/".join(map(str, weapon.damage))


def _template(entry: Template) -> list[object]:
    rules = RULESETS[entry.game]
    stats = {
        "Skill": entry.skill,
        rules.stamina: entry.stamina,
        "Luck": entry.luck,
        "Sanity": entry.sanity,
        "Initiative": entry.initiative,
        "Armour": entry.armour,
        "AC": entry.ac,
    }
    listed_parts = {
        "Skills": entry.skills,
        "Spells": entry.spells,
        "Kit": [_thing(each) for each in (*entry.natural, *entry.items)],
        "Choose": [
            " or ".join(kit.label for kit in c.options) or c.question for c in entry.choices
        ],
        "Mien": entry.mien,
    }
    return [
        dotted(rules.title, *(f"{stat} {n}" for stat, n in stats.items() if n is not None)),
        entry.weapon and f"Damage as {entry.weapon}",
        *(f"⚔️ {attack}" for attack in entry.attacks),
        *(
            f"{label}: {shortened('; '.join(some), limits.PROSE)}"
            for label, some in listed_parts.items()
            if some
        ),
        entry.special and f"Special: {entry.special}",
        entry.story,
    ]


def _thing(thing: str | Item) -> str:
    if isinstance(thing, str):
        return thing
    own = thing.weapon if thing.weapon and thing.weapon != WEAPONS.get(thing.weapon.name) else None
    return thing.name + f" ×{thing.count}" * bool(thing.count) + (f" ({_row(own)})" if own else "")

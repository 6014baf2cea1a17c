"""Changing a library. Each function returns a new library, with a record of what changed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.content.builtin import BUILT_IN, every_pack
from engine.content.entries import Prepared, SavedHorror
from engine.content.pack import SECTIONS, Content, Kept, Pack, Section, identity, pack_of
from engine.content.rulesets import GAMES, Game, rules_of
from engine.context import Context
from engine.errors import RuleError
from engine.importing.harvest import Harvest
from engine.mechanics import access, finding, outfitting
from engine.parsing import drains, musters, names
from engine.rules import bestiary
from engine.state.table import Table


@dataclass(frozen=True)
class Shelved:
    library: Pack
    added: tuple[tuple[Section, Kept], ...] = ()
    replaced: int = 0
    removed: tuple[tuple[Section, Kept], ...] = ()
    harvest: Harvest | None = None


def shelve(library: Pack, new: Iterable[tuple[Section, Kept]]) -> Shelved:
    old = {identity(*each): each for each in library.entries()}
    added = {identity(*each): each for each in new}
    return Shelved(pack_of((old | added).values()), tuple(added.values()), len(old.keys() & added))


def take_in(library: Pack, harvest: Harvest) -> Shelved:
    return replace(shelve(library, harvest.entries.values()), harvest=harvest)


def within_reach(library: Pack) -> Content:
    """The content that a library's entries may refer to: its own and the built-in packs."""
    return Content(library, *BUILT_IN.packs)


def referable(library: Pack) -> Pack:
    """The part of it that an import looks at."""
    return pack_of(each for each in library.entries() if each[0] in ("weapons", "spells", "tables"))


def save(table: Table, ctx: Context, name: str, drain: str | None = None) -> Shelved:
    """Saves a horror if `drain` is given or one of that name is waiting, and else a combatant."""
    waiting = [h for h in table.horrors if names.key(h.name or "") == names.key(name)]
    if drain is not None or waiting:
        read = drains.parse(waiting[0].drain if drain is None else drain)
        return shelve(ctx.library, [("horrors", SavedHorror(names.clean(name), str(read)))])
    first, *others = finding.find_all(table, ctx, name)
    if any(who.group is None or who.group != first.group for who in others):
        raise RuleError("Save one at a time, such as `{}`.", first.name)
    access.require_ownership(table, ctx, first)
    section: Section = "characters" if first.kind == "character" else "creatures"
    known = access.as_known(table, ctx, first)
    return shelve(ctx.library, [(section, outfitting.template_of(known, table.game))])


def prepare(table: Table, ctx: Context, name: str, monsters: str) -> Shelved:
    content = within_reach(ctx.library)
    wanted = musters.several(monsters, (m.name for game in GAMES for m in content.monsters[game]))
    game = _game_with_all(content, table.game, [muster.monster for muster in wanted])
    listed = [
        str(muster._replace(monster=bestiary.monster_called(content, game, muster.monster).name))
        for muster in wanted
    ]
    return shelve(ctx.library, [("encounters", Prepared(names.clean(name), tuple(listed)))])


def _game_with_all(content: Content, usual: str, monsters: list[str]) -> str:
    lacking = {}
    for game in sorted(GAMES, key=lambda game: game != usual):
        lacking[game] = [name for name in monsters if not content.monsters[game].match(name)]
        if not lacking[game]:
            return game
    for name in monsters:
        if all(name in missing for missing in lacking.values()):
            bestiary.monster_called(content, usual, name)  # it refuses
    faults = [f"{rules_of(game).title} has no {missing[0]}" for game, missing in lacking.items()]
    raise RuleError("An encounter is for one game, but {}.", names.listed(faults))


def remove(
    library: Pack, name: str, kind: Section | None = None, game: Game | None = None
) -> Shelved:
    gone = (
        of_kind(library, kind) if names.fold(name) == "everything" else called(library, name, kind)
    )
    if game and names.fold(name) == "everything":
        raise RuleError("`game` goes with one name. Leave it out to remove everything.")
    if game and not (gone := [each for each in gone if identity(*each)[1] == game]):
        raise RuleError("Your library has no “{}” for that game.", names.tidy(name))
    if names.fold(name) != "everything" and len(gone) > 1:
        kinds = list(dict.fromkeys(SECTIONS[section] for section, _ in gone))
        if len(kinds) > 1:
            raise RuleError("Is that the {}? Add `kind`.", names.listed(kinds, "or"))
        games = names.listed([rules_of(each).title for each in GAMES], "or")
        raise RuleError("Is that the one for {}? Add `game`.", games)
    doomed = {identity(*each) for each in gone}
    kept = (each for each in library.entries() if identity(*each) not in doomed)
    return Shelved(pack_of(kept), removed=tuple(gone))


def of_kind(library: Pack, kind: Section | None) -> list[tuple[Section, Kept]]:
    return [each for each in library.entries() if kind in (None, each[0])]


def looked_up(library: Pack, name: str) -> list[tuple[Section, Kept]]:
    """The caller's own, or else a built-in entry. An exact name beats a part of one."""
    own = list(library.entries())
    shelves = own, [each for pack in every_pack() for each in pack.entries()]
    for among in shelves:
        if exact := [each for each in among if names.key(each[1].name) == names.fold(name)]:
            return exact
    for among in shelves:
        if found := names.match(name, among, lambda each: each[1].name, by_word=True):
            return looked_up(library, found[1].name)
    raise RuleError("I know no “{}”. `/library list` shows your own.", names.tidy(name))


def called(library: Pack, name: str, kind: Section | None = None) -> list[tuple[Section, Kept]]:
    among = of_kind(library, kind)
    found = names.match(name, among, lambda each: each[1].name, by_word=True)
    if found is None:
        raise RuleError("Your library has no “{}”. `/library list` shows it.", names.tidy(name))
    return [each for each in among if names.key(each[1].name) == names.key(found[1].name)]

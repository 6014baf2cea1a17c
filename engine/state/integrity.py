"""What moves keep true and field types cannot say. An imported file must prove it."""

from collections.abc import Callable, Iterable, Iterator

from engine import limits
from engine.content.builtin import BUILT_IN, ROWS, WEAPONS
from engine.errors import RuleError
from engine.parsing import attacks, dice, drains, names
from engine.state import arms
from engine.state.combatant import Combatant
from engine.state.table import Table


def ids(table: Table) -> Iterator[int]:
    """Every id that the table uses or remembers."""
    for who in table.combatants:
        yield who.id
        for condition in who.conditions:
            yield from (condition.id, condition.whose or 0)
            yield condition.tether.by if condition.tether else 0
        yield from (*who.choices, who.engaged or 0, who.foe or 0, who.attacker or 0)
        yield from ((who.tactic and who.tactic.target) or 0, who.plan.after if who.plan else 0)
    yield from (each.id for each in table.openings)
    yield from (each.id for each in table.fallout)
    yield from (horror.id for horror in table.horrors)
    yield from (max(test.id, test.call or 0) for test in table.luck_tests)
    yield from (max(box.id, box.opener or 0) for box in table.boxes)
    if table.auction:
        yield table.auction.id
    if fight := table.encounter:
        yield from (fight.id, fight.stamp, fight.turn.id if fight.turn else 0)


def problems(table: Table) -> Iterator[str]:
    everyone = {who.id for who in table.combatants}
    if len(everyone) < len(table.combatants):
        yield "two combatants have the same id"
    if len({names.fold(who.name) for who in table.combatants}) < len(table.combatants):
        yield "two combatants have the same name"
    if not all(map(names.fold, set(_texts(table)))):
        yield "a name or text is blank"
    if not {who.id for who in table.combatants if not who.hidden}.issuperset(_references(table)):
        yield "it refers to a combatant who is hidden, or not in it"
    if not everyone.issuperset(test.who for test in table.luck_tests):
        yield "a Luck test is for a combatant who is not in it"
    if not set(table.settings.skip_rows) < set(ROWS):
        yield "skip_rows must be d66 rows, and leave at least one"
    if any(test.row is not None and test.row not in ROWS for test in table.luck_tests):
        yield "a Luck test has an unknown row"
    if not _readable(drains.parse, (horror.drain for horror in table.horrors)):
        yield "a horror's drain cannot be read"
    sane = {who.id for who in table.combatants if who.sanity}
    if not all(sane.issuperset(horror.waiting) for horror in table.horrors):
        yield "a horror waits for someone without Sanity"
    characters = {who.id for who in table.combatants if who.kind == "character"}
    if any(who.bond and who.bond.ranger not in characters for who in table.combatants):
        yield "a companion's ranger is not a character"
    if (fight := table.encounter) and fight.round.enemy_tokens and fight.method != "bag":
        yield "only the bag has shared enemy tokens"
    if table.auction and table.auction.challenger == table.auction.defender:
        yield "the auction has only one side"
    if table.auction and not set(table.auction.bids) <= set(table.auction.sides):
        yield "the auction has a bystander's bid"
    for who in table.combatants:
        yield from (f"{who.name} {problem}" for problem in _combatant_problems(who))


def _combatant_problems(who: Combatant) -> Iterator[str]:
    is_character = who.kind == "character"
    if (who.luck is not None, who.sanity is not None) != (is_character, is_character):
        yield "must have Luck and Sanity if a character, and neither if not"
    if is_character and who.hidden:
        yield "is a character, and so cannot be hidden"
    if (who.kind == "mob") != (who.mob is not None) or (who.mob and not who.stamina):
        yield "must have a head count and Stamina to be a mob"
    if (who.kind == "companion") != (who.bond is not None):
        yield "must have a ranger to be a companion"
    if any(pool and pool.now > pool.max for pool in (who.stamina, who.luck, who.sanity)):
        yield "has a stat above its maximum"
    if who.weapon not in WEAPONS and not who.wielded:
        yield "has an unknown weapon"
    elif any(item.equipped for item in who.gear):
        with arms.rearming(implied := who.model_copy(deep=True)):
            pass
        if (implied.weapon, implied.armour, implied.shield) != (who.weapon, who.armour, who.shield):
            yield "has a weapon, armour or shield other than the one equipped"
    if not _readable(attacks.one, who.attacks):
        yield "has an attack that cannot be read"
    if not all(map(BUILT_IN.features.named, who.features)):
        yield "has an unknown feature"
    if len(who.skills) > 2 * limits.SKILLS:
        yield "has too many skills"
    if not {condition.row for condition in who.conditions} <= {None, *ROWS}:
        yield "has an unknown madness"
    if not _readable(dice.parse_amount, (c.damage for c in who.conditions if c.damage)):
        yield "has a condition whose damage cannot be read"


def _readable(parse: Callable[[str], object], texts: Iterable[str]) -> bool:
    try:
        for text in set(texts):
            parse(text)
    except RuleError:
        return False
    return True


def _references(table: Table) -> Iterator[int]:
    yield from (who.bond.ranger for who in table.combatants if who.bond)
    for horror in table.horrors:
        yield from horror.waiting
    if table.auction:
        yield from table.auction.sides
    if table.turn:
        yield from table.turn.actors


def _texts(table: Table) -> Iterator[str]:
    for who in table.combatants:
        yield from (who.name, who.group or who.name, *who.skills)
        yield from (item.name for item in who.gear)
        yield from (condition.name for condition in who.conditions)
    yield from (item.name for item in (*table.ground, *table.spoils))
    yield from (horror.name for horror in table.horrors if horror.name)
    if table.auction and table.auction.stakes:
        yield table.auction.stakes
    if table.encounter:
        yield from (declaration.action for declaration in table.encounter.round.declarations)

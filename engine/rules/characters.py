"""Making a character."""

from engine import limits
from engine.context import Context
from engine.events.characters import Joined, NeedsHp
from engine.mechanics import access, naming, roster
from engine.parsing import dice
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets

_STARTING_DICE = {"Skill": "d3+3", "Stamina": "2d6+12", "Luck": "d6+6", "Sanity": "d6+6"}


def join(
    table: Table,
    ctx: Context,
    name: str,
    stamina: int | None = None,
    luck: int | None = None,
    skill: int | None = None,
    sanity: int | None = None,
    player: int | None = None,
) -> None:
    if player not in (None, ctx.user):
        access.require_gm(table, ctx, "make a character for someone else")
    roster.require_seats(table, 1)
    name = naming.claim(table, ctx, name)
    typed = {"Skill": skill, "Stamina": stamina, "Luck": luck, "Sanity": sanity}
    stats, rolls = {}, []
    for label, value in typed.items():
        if value is not None:
            stats[label] = limits.within(label, value, 1 if label == "Stamina" else 0)
        elif label != "Stamina" or table.rules.rolls_stamina:
            rolls.append((label, dice.roll(_STARTING_DICE[label], ctx.rng)))
            stats[label] = rolls[-1][1].total
    who = Combatant(
        id=table.new_id(),
        name=name,
        kind="character",
        owner=player or ctx.user,
        skill=stats["Skill"],
        stamina=roster.full(stats.get("Stamina")),
        luck=roster.full(stats["Luck"]),
        sanity=roster.full(stats["Sanity"]),
    )
    roster.seat(table, who)
    ctx.tell(Joined(sheets.sheet(table, who), tuple(rolls)))
    if who.stamina is None:
        ctx.tell(NeedsHp(who.name))

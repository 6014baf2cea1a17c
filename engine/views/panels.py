"""What the caller's private panel of a combatant shows, and lets them do."""

from dataclasses import dataclass

from engine.acts.kinds import Cast
from engine.context import Context
from engine.events.characters import Sheet
from engine.events.luck import Prompt, prompt
from engine.mechanics import access, finding, fitness, veil
from engine.state.combatant import Combatant
from engine.state.table import Table
from engine.views import sheets
from engine.views.offers import Offers


@dataclass(frozen=True)
class Panel:
    sheet: Sheet
    gm: bool  # the caller is a GM
    own: bool  # the caller plays them
    secret_prompts: tuple[Prompt, ...]  # Luck tests that no public card shows
    handles_items: bool
    acts: bool  # the caller may make their choices, cast and advance
    may_cast: bool


def panel_of(table: Table, ctx: Context, ref: str | int | None) -> Panel:
    who = finding.looked_at(table, ctx, ref)
    controls, inside = access.controls(table, ctx, who), access.sees_behind(table, ctx, who)
    secret_tests = [t for t in table.luck_tests if inside and t.veiled and t.who == who.id]
    return Panel(
        sheets.looked_up(table, ctx, who.id),
        gm=access.is_gm(table, ctx),
        own=access.plays(ctx, who),
        secret_prompts=tuple(prompt(table, test) for test in secret_tests),
        handles_items=controls
        and not who.is_foe
        and _able(table, ctx, who if inside else veil.as_seen(who)),
        acts=controls and not who.dead,
        may_cast=controls and bool(Offers(table, ctx, who.id).of_kind(Cast)),
    )


def item_holder(table: Table, ctx: Context, who: int) -> Combatant:
    """Whose items the caller has asked to handle. Refused unless the caller controls them."""
    return finding.subject(table, ctx, who)


def _able(table: Table, ctx: Context, who: Combatant) -> bool:
    return who.dead or fitness.is_conscious(who) or access.is_gm(table, ctx)

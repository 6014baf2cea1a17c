"""Standing orders: a note, a tactic, and a turn planned ahead."""

from engine import limits
from engine.acts.kinds import Deed
from engine.context import Context
from engine.errors import RuleError
from engine.events.base import Audience
from engine.events.orders import PlanDropped, Planned, TacticSet
from engine.events.post import OrdersLeft
from engine.initiative import method_of
from engine.mechanics import access, finding, fitness
from engine.mechanics.finding import Ref
from engine.parsing import names
from engine.rules import acting
from engine.state.combatant import Combatant
from engine.state.orders import Plan, Tactic, TacticName, When
from engine.state.table import Table
from engine.views.orders import in_words


def give(
    table: Table,
    ctx: Context,
    text: str | None = None,
    character: Ref | None = None,
    tactic: TacticName | None = None,
    target: Ref | None = None,
    when: When | None = None,
    spend: bool | None = None,
) -> None:
    """What is left out stays as it was, except that a new tactic drops the old one's target."""
    found = (
        [finding.subject(table, ctx, None)]
        if character is None
        else finding.find_all(table, ctx, character)
    )
    chosen = [access.require_control(table, ctx, who) for who in found]
    for who in chosen if text is not None else ():
        leave_orders(table, ctx, text or "", who.id)
    if (tactic, target, when, spend) == (None, None, None, None):
        return
    aimed_at = None if target is None else fitness.require_present(finding.find(table, ctx, target))
    told: dict[tuple[object, ...], list[Combatant]] = {}
    for who in chosen:
        who.tactic = new = _changed(table, who, tactic, aimed_at, when, spend)
        told.setdefault((who.is_foe, who.hidden, *dict(new).values()), []).append(who)
    for alike in told.values():
        _tell(table, ctx, alike)


def copy_to_group(table: Table, ctx: Context, character: Ref) -> None:
    model = finding.subject(table, ctx, character)
    alike = [w for w in table.combatants if w.group == model.group and w.side == model.side]
    for who in alike if model.group else [model]:
        access.require_control(table, ctx, who).tactic = (model.tactic or Tactic()).model_copy()
    _tell(table, ctx, alike if model.group else [model])


def leave_orders(table: Table, ctx: Context, text: str, character: Ref | None = None) -> None:
    who = finding.subject(table, ctx, character)
    if who.is_foe:
        raise RuleError(
            "An order's `text` is shown to everyone, so it is for the party. Give a `tactic`."
        )
    cleared = names.fold(text) in ("none", "off", "clear")
    who.orders = None if cleared else names.clean(text, "Orders", limits.TEXT)
    ctx.tell(OrdersLeft(who.name, who.orders), who)


def plan(table: Table, ctx: Context, act: Deed) -> None:
    who = finding.subject(table, ctx, act.who)
    acting.check_ahead(table, ctx, act)
    who.plan = Plan.model_validate({"act": act, "after": table.serial})
    ctx.aside = not (table.encounter and method_of(table).awaited(table) is who)  # or it declares
    ctx.tell(Planned(who.name, in_words(table, act)), to=Audience.SECRET)


def drop_plan(table: Table, ctx: Context, character: Ref | None = None) -> None:
    who = finding.subject(table, ctx, character)
    if who.plan is None:
        raise RuleError("{} has no plan. `/orders plan:True` makes one.", who.name)
    who.plan, ctx.aside = None, True
    ctx.tell(PlanDropped(who.name), to=Audience.SECRET)


def _changed(
    table: Table,
    who: Combatant,
    name: TacticName | None,
    target: Combatant | None,
    when: When | None,
    spend: bool | None,
) -> Tactic:
    old = who.tactic or Tactic()
    kept = old.name if old.name != "manual" else "attack"
    new = Tactic(
        name=name or kept,
        target=target.id if target else old.target if name in (None, old.name) else None,
        when=when or old.when,
        spend=old.spend if spend is None else spend,
    )
    if who.is_foe and spend is False:
        raise RuleError("Enemies always spend what they have. Leave out `spend`.")
    if target and new.name in ("hold", "manual", "weakest"):
        raise RuleError("`{}` takes no `target`. Use `attack` or `guard`.", new.name)
    if who.side == "neither" and new.name not in ("hold", "manual"):
        raise RuleError("{} is on neither side, so can only `hold`, or be `manual`.", who.name)
    if new.name == "guard" and target and target.opposes(who):
        raise RuleError("Whom does {} guard? Name someone on their side in `target`.", who.name)
    if target and new.name != "guard" and not target.opposes(who):
        whose = "their own" if target.side == who.side else "neither"
        raise RuleError("{} is on {} side, and a tactic never attacks that.", target.name, whose)
    return new


def _tell(table: Table, ctx: Context, alike: list[Combatant]) -> None:
    first = alike[0]
    assert first.tactic
    tactic, target = first.tactic, table.get(first.tactic.target)
    by_setting = first.is_foe and table.settings.enemy_turns == "auto"
    told = TacticSet(
        tuple(who.name for who in alike),
        tactic.name,
        target.name if target and not target.hidden else None,
        None if by_setting else tactic.when,
        None if first.is_foe else tactic.spend,
    )
    ctx.discreet |= first.is_foe
    ctx.tell(told, *alike, to=Audience.GMS if first.is_foe else None)

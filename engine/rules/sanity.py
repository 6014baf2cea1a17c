"""Sanity tests, and the horrors that call for them."""

from engine import limits
from engine.context import Context
from engine.errors import NoSource, RuleError
from engine.events.base import Audience
from engine.events.sanity import Drained, HorrorCalled, HorrorWithdrawn, StillToRoll, call_of
from engine.mechanics import access, checks, finding, madness
from engine.mechanics.finding import Ref
from engine.parsing import drains, names
from engine.state.combatant import Combatant
from engine.state.table import Horror, Table


def sanity(
    table: Table,
    ctx: Context,
    source: str | None = None,
    character: Ref | None = None,
    secret: bool = False,
) -> None:
    if secret:
        ctx.audience = Audience.SECRET
    drain = None if source is None else madness.drain_called(ctx, source)
    # Naming the drain that is being waited for answers it, so nobody pays twice for one ghost.
    fitting = [h for h in table.horrors if drain is None or h.drain == str(drain)]
    awaited = next((h.waiting for h in fitting if _own_waiting(table, ctx, h)), [])
    who = _require_mind(finding.subject(table, ctx, character, awaited=awaited))
    if waiting := next((h for h in fitting if who.id in h.waiting), None):
        _answer(table, ctx, waiting, [who])
    elif drain is None:
        raise NoSource(who.id, who.name, secret)
    else:
        _test(table, ctx, who, drain, drain.source)


def horror(
    table: Table, ctx: Context, source: str, name: str | None = None, who: str | None = None
) -> None:
    access.require_gm(table, ctx, "call for Sanity tests")
    drain = madness.drain_called(ctx, source)
    named = finding.find_each(table, ctx, who, table.party)
    witnesses = [_require_mind(access.require_present(each)).id for each in named]
    if not witnesses:
        raise RuleError("There is no living character here to see it. Players `/join` first.")
    if len(table.horrors) >= limits.WAITING_TESTS:
        raise RuleError(
            "{} horrors are waiting, the most there can be. `/status` can roll for them.",
            limits.WAITING_TESTS,
        )
    title = drain.source if name is None else names.clean(name, "A horror's name", limits.TEXT)
    call = Horror(id=table.new_id(), drain=str(drain), name=title, waiting=witnesses)
    table.horrors.append(call)
    ctx.tell(HorrorCalled(call_of(table, call), by_gm=True))


def face(table: Table, ctx: Context, horror_id: int) -> None:
    """The button on a horror's card: test for the caller's next character."""
    call = _open_horror(table, horror_id)
    mine = _own_waiting(table, ctx, call)
    if not mine:
        raise RuleError(
            "You have no test to make for that: you have rolled already, or were not asked."
        )
    _answer(table, ctx, call, mine[:1])


def roll_for_the_rest(table: Table, ctx: Context, horror_id: int) -> None:
    access.require_gm(table, ctx, "roll for the rest")
    call = _open_horror(table, horror_id)
    _answer(table, ctx, call, [who for who in table.combatants if who.id in call.waiting])


def withdraw(table: Table, ctx: Context, horror_id: int) -> None:
    access.require_gm(table, ctx, "withdraw a horror")
    table.horrors.remove(_open_horror(table, horror_id))
    ctx.tell(HorrorWithdrawn())


def _open_horror(table: Table, horror_id: int) -> Horror:
    call = next((each for each in table.horrors if each.id == horror_id), None)
    if call is None:
        raise RuleError("Everyone has rolled for that already. `/status` shows what is waiting.")
    return call


def _own_waiting(table: Table, ctx: Context, call: Horror) -> list[Combatant]:
    return [w for w in table.combatants if w.id in call.waiting and access.runs(table, ctx, w)]


def _require_mind(who: Combatant) -> Combatant:
    if who.sanity is None:
        raise RuleError("{} has no Sanity; only characters do. Name a character.", who.name)
    return access.require_alive(who)


def _answer(table: Table, ctx: Context, call: Horror, witnesses: list[Combatant]) -> None:
    for who in witnesses:
        call.waiting.remove(who.id)
        _test(table, ctx, who, drains.parse(call.drain), call.name)
    if call.waiting:
        ctx.tell(StillToRoll(call_of(table, call)))


def _test(
    table: Table, ctx: Context, who: Combatant, drain: drains.Drain, about: str | None
) -> None:
    pool = who.sanity
    assert pool
    passed = checks.roll_under(
        ctx, who, "Sanity", pool.now, about=f"{about} ({drain})" if about else str(drain)
    )
    automatic = drain.automatic.roll(ctx.rng)
    failure = None if passed else drain.failure.roll(ctx.rng)
    adds = table.settings.failed_drain == "adds"
    loss = drains.loss(automatic.total, failure.total if failure else 0, adds=adds)
    pool.now -= loss
    rolls = tuple(roll for roll in (automatic, failure) if roll and not roll.dice.is_fixed)
    ctx.tell(Drained(who.name, rolls, loss, (pool.now, pool.max)), who)
    if loss > 0 and pool.now < 0:
        madness.go_mad(table, ctx, who)

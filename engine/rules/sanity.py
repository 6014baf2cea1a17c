"""Sanity tests, and the horrors that call for them."""

from engine import limits
from engine.content.builtin import ROWS
from engine.context import Context
from engine.errors import NoSource, RuleError
from engine.events.base import person
from engine.events.madness import WentMad
from engine.events.sanity import (
    Drained,
    HorrorCalled,
    HorrorWithdrawn,
    StillToRoll,
    TestedUnseen,
    call_of,
)
from engine.mechanics import access, checks, finding, fitness, madness, veil
from engine.mechanics.finding import Ref
from engine.parsing import drains, names
from engine.state.combatant import Combatant
from engine.state.facets import SecretTest
from engine.state.table import Horror, Table

_IDS_FOR_A_MADNESS = 4
_TESTS_KEPT = 5


def sanity(
    table: Table,
    ctx: Context,
    source: str | None = None,
    character: Ref | None = None,
    secret: bool = False,
) -> None:
    require_sanity(table)
    drain = None if source is None else madness.drain_called(ctx, source)
    # Naming the drain that is being waited for answers it, so nobody pays twice for one ghost.
    fitting = [h for h in table.horrors if drain is None or h.drain == str(drain)]
    awaited = {who for horror in fitting for who in horror.waiting}
    who = _require_mind(finding.subject(table, ctx, character, awaited=awaited))
    if secret:
        veil.draw(who, from_owner=access.is_gm(table, ctx) and who.owner != ctx.user)
        ctx.discreet = True
    if waiting := next((h for h in fitting if who.id in h.waiting), None):
        answer(table, ctx, waiting, [who])
    elif drain is None:
        raise NoSource(who.id, who.name, secret)
    else:
        _test(table, ctx, who, drain, drain.source)


def horror(
    table: Table, ctx: Context, source: str, name: str | None = None, who: str | None = None
) -> None:
    access.require_gm(table, ctx, "call for Sanity tests")
    require_sanity(table)
    drain = madness.drain_called(ctx, source)
    named = finding.find_each(table, ctx, who, table.party)
    witnesses = [_require_mind(fitness.require_present(each)).id for each in named]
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
    mine = [w for w in table.combatants if w.id in call.waiting and access.runs(table, ctx, w)]
    if not mine:
        raise RuleError(
            "You have no test to make for that: you have rolled already, or were not asked."
        )
    answer(table, ctx, call, [finding.one_of(table, ctx, mine)])


def roll_for_the_rest(table: Table, ctx: Context, horror_id: int) -> None:
    access.require_gm(table, ctx, "roll for the rest")
    call = _open_horror(table, horror_id)
    there = [who for who in table.party if who.id in call.waiting]
    if not there:
        raise RuleError("Those still to roll are away. It waits for them, unless you withdraw it.")
    answer(table, ctx, call, there)


def withdraw(table: Table, ctx: Context, horror_id: int) -> None:
    access.require_gm(table, ctx, "withdraw a horror")
    table.horrors.remove(_open_horror(table, horror_id))
    ctx.tell(HorrorWithdrawn())


def results(table: Table, ctx: Context, who_id: int) -> Combatant:
    """Whose unseen tests the caller has asked to read."""
    who = finding.find(table, ctx, who_id)
    if not access.sees_behind(table, ctx, who):
        raise RuleError("The Sanity of {} is kept from you.", who.name)
    return who


def require_sanity(table: Table) -> None:
    if table.settings.sanity == "off":
        raise RuleError(
            "This table has no Sanity. The GM turns it on: `/table settings sanity:open`."
        )


def answer(table: Table, ctx: Context, call: Horror, witnesses: list[Combatant]) -> None:
    # A deadline answers for one after another, and only the last word on who is left is true.
    ctx.events[:] = [
        each
        for each in ctx.events
        if not (isinstance(each, StillToRoll) and each.call.id == call.id)
    ]
    for who in witnesses:
        call.waiting.remove(who.id)
        _test(table, ctx, who, drains.parse(call.drain), call.name)
    if call.waiting:
        ctx.tell(StillToRoll(call_of(table, call)))


def _open_horror(table: Table, horror_id: int) -> Horror:
    call = next((each for each in table.horrors if each.id == horror_id), None)
    if call is None:
        raise RuleError("Everyone has rolled for that already. `/status` shows what is waiting.")
    return call


def _require_mind(who: Combatant) -> Combatant:
    if who.sanity is None:
        raise RuleError("{} has no Sanity; only characters do. Name a character.", who.name)
    return fitness.require_alive(who)


def _test(
    table: Table, ctx: Context, who: Combatant, drain: drains.Drain, about: str | None
) -> None:
    """Once someone is veiled, so are their further tests."""
    told, serial = len(ctx.events), table.serial
    public = veil.sanity_is_public(table, who)
    for_later = not public and who.owner not in (None, ctx.user) and who.confides_in(who.owner or 0)
    if not public:
        by_a_player = not access.is_gm(table, ctx)
        ctx.tell(TestedUnseen(person(who), bool(who.veil), by_a_player, for_later), who)
    about = f"{about} ({drain})" if about else str(drain)
    with veil.behind(table, ctx, who, secret=True):
        passed, loss = _roll(table, ctx, who, drain, about)
    mad = next((ROWS[e.row].name for e in ctx.events[told:] if isinstance(e, WentMad)), None)
    result = SecretTest(about=about[: limits.TEXT], passed=passed, loss=loss, madness=mad)
    if for_later:
        who.sanity_tests = [*who.sanity_tests, result][-_TESTS_KEPT:]
    if who.veil:
        who.veil.tests = [*who.veil.tests, result][-limits.SECRET_TESTS :]
        table.serial = max(table.serial, serial + _IDS_FOR_A_MADNESS)  # buttons show the serial


def _roll(
    table: Table, ctx: Context, who: Combatant, drain: drains.Drain, about: str
) -> tuple[bool, int]:
    pool = who.sanity
    assert pool
    audience = None if veil.sanity_is_public(table, who) else ctx.confidants(who)
    passed = checks.roll_under(ctx, who, "Sanity", pool.now, about=about, to=audience)
    automatic = drain.automatic.roll(ctx.rng)
    failure = None if passed else drain.failure.roll(ctx.rng)
    adds = table.settings.failed_drain == "adds"
    loss = drains.loss(automatic.total, failure.total if failure else 0, adds=adds)
    pool.now -= loss
    rolls = tuple(roll for roll in (automatic, failure) if roll and not roll.dice.is_fixed)
    ctx.tell(Drained(who.name, rolls, loss, (pool.now, pool.max)), who, to=audience)
    if loss > 0 and pool.now < 0:
        madness.go_mad(table, ctx, who)
    return passed, loss

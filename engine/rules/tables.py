"""Running the table itself: its GMs and settings, and replacing or forgetting what it holds."""

from collections.abc import Mapping, Sequence

from engine import limits
from engine.content.builtin import ROWS
from engine.content.rulesets import Game
from engine.context import Context
from engine.errors import RuleError
from engine.events.auction import BidRestored
from engine.events.base import Audience, person
from engine.events.tables import (
    Forgotten,
    GmChanged,
    Replaced,
    SecretUndone,
    SettingsShown,
)
from engine.gear import carrying
from engine.mechanics import access, madness, secrecy
from engine.parsing import durations
from engine.state import document
from engine.state.notes import Note
from engine.state.table import NOT_THE_GAME, HouseRules, Table, erase_user, new_table
from engine.views import status, tables


def set_gm(table: Table, ctx: Context, user: int, remove: bool = False) -> None:
    if not ctx.manages_server and (table.gms or remove or user != ctx.user):
        access.claim_gm(table, ctx, "appoint or remove a GM")
    if remove:
        if user not in table.gms:
            raise RuleError("They are not a GM here. `/table settings` shows who is.")
        table.gms.remove(user)
        table.guests = [guest for guest in table.guests if guest != user]
        ctx.tell(GmChanged(user, "removed"))
    elif user in table.gms:
        raise RuleError("They are a GM here already.")
    elif len(table.gms) >= limits.GMS:
        raise RuleError("A table can have {} GMs at most.", limits.GMS)
    else:
        table.gms.append(user)
        if user != ctx.user:
            table.guests.append(user)
        ctx.tell(GmChanged(user, "claimed" if table.gms == [ctx.user] else "appointed"))


def settings(table: Table, ctx: Context, game: Game | None = None, **rules: str | None) -> None:
    """Change the house rules that are given. With none, anyone may look."""
    change_settings(table, ctx, game, rules)


def change_settings(
    table: Table,
    ctx: Context,
    game: Game | None,
    rules: Mapping[str, str | None],
    preset: str | None = None,
) -> None:
    changes: dict[str, object] = {name: value for name, value in rules.items() if value is not None}
    if changes or game or not table.gms:
        access.claim_gm(table, ctx, "change the settings")
    before = dict(tables.in_force(table))
    if (typed := rules.get("skip_rows")) is not None:
        changes["skip_rows"] = skipped = madness.read_rows(typed)
        if len(skipped) == len(ROWS):
            raise RuleError("At least one row must remain. `skip_rows:none` restores them all.")
    for name in ("nudge", "deadline"):
        if (typed := rules.get(name)) is not None:
            changes[name] = durations.real_time(typed)
    table.settings = HouseRules.model_validate(table.settings.model_dump() | changes)
    for who in table.combatants:
        carrying.fit(table, who)
    if game:
        set_game(table, ctx, game)
    after = tables.in_force(table)
    changed = tuple(name for name, value in after if value != before[name])
    shown = SettingsShown(after, changed, tuple(table.gms), preset)
    ctx.tell(shown, to=None if changed or preset else Audience.CALLER)


def set_game(table: Table, ctx: Context, game: Game) -> None:
    if table.encounter and game != table.game:
        raise RuleError("The game cannot change during an encounter. Use `/encounter end` first.")
    if game != table.game:
        table.game = game
        table.rules.take_over(table, ctx)


def export(table: Table, ctx: Context, notes: Sequence[Note] = ()) -> bytes:
    access.require_gm(table, ctx, "export the table")
    if table.auction and table.auction.sealed and table.auction.bids:
        raise RuleError("An export would show a sealed bid. Finish the auction first.")
    return document.export(table, notes)


def import_table(table: Table, ctx: Context, imported: Table, notes: Sequence[Note] = ()) -> None:
    access.claim_gm(table, ctx, "import a table")
    _become(table, imported)
    ctx.new_notes = notes
    ctx.discreet = True  # the file holds every secret
    ctx.tell(Replaced("import", status.status(table)))


def reset(table: Table, ctx: Context, asked_at: int | None = None) -> None:
    """`asked_at` is the table's serial when the GM was asked to confirm."""
    access.require_gm(table, ctx, "reset the table")
    if asked_at not in (None, table.serial):
        raise RuleError("Play has moved on since I asked. Use `/table reset` again.")
    table.new_id()
    _become(table, new_table())
    ctx.new_notes = ()
    ctx.tell(Replaced("reset", status.status(table)))


def undo(table: Table, ctx: Context, previous: Table | None, headline: str | None) -> None:
    """`headline` is what everyone saw of the change, and on a second line the GMs alone."""
    access.require_gm(table, ctx, "undo")
    if previous is None:
        raise RuleError("There is nothing left to undo.")
    hidden = {who.id for who in table.combatants if who.hidden}
    bids = secrecy.sealed_bids(table.auction)
    # Making a plan is no change that undo counts, so those made since are kept.
    plans = {w.id: w.plan for w in table.combatants if w.plan and w.plan.after >= previous.serial}
    _become(table, previous)
    for planner in table.combatants:
        planner.plan = plans.get(planner.id, planner.plan)
    public, _, secret = (headline or "").partition("\n")
    if any(who.hidden and who.id not in hidden for who in table.combatants):
        public, secret = "", secret or public  # it may name someone who is now a secret again
    ctx.tell(Replaced("undo", status.status(table), public or None))
    for who, bid in secrecy.sealed_bids(table.auction).items():
        if table.auction and bids.get(who, bid) != bid:
            ctx.tell(BidRestored(person(table[who]), table.auction.id), table[who])
    if secret:
        ctx.tell(SecretUndone(secret), to=Audience.GMS)


def forget_me(table: Table, ctx: Context) -> None:
    erase_user(table, ctx.user)
    ctx.tell(Forgotten(), to=Audience.CALLER)


def _become(table: Table, other: Table) -> None:
    table.serial, table.post = max(table.serial, other.serial), None
    for field in Table.model_fields.keys() - NOT_THE_GAME:
        setattr(table, field, getattr(other, field))

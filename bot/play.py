"""The one path from a request to a reply: load, move, save, and only then show."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import timedelta
from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot import collector, deferring, lending, refusals, replay, threads
from bot.cards import compose
from bot.delivery import ToInteraction, deliver, whisper
from bot.forecasting.queue import Forecasts
from bot.gear_cards import GearCards
from bot.importing.queue import Imports
from bot.lateness import Lateness
from bot.layout.card import Card, Reply, line
from bot.live import LiveMessages
from bot.presence import Presence
from bot.recent import Recent
from bot.requests import Request, Responder, place_of, request_of
from bot.sheet_notes import with_notes
from bot.storage import questions
from bot.storage.database import deadline
from bot.storage.records import AlreadyApplied, Change, Entry, History, Loaded
from bot.storage.store import Store
from bot.timers import Errand, Timers
from engine.context import NOBODY, Context
from engine.errors import AskFirst, RuleError
from engine.parsing.dice import Rng
from engine.play import apply
from engine.rules import post
from engine.state.table import Table, new_table
from engine.views.lenders import lenders_for

__all__ = ["History", "Loaded", "Play"]

P = ParamSpec("P")
T = TypeVar("T")
Interaction = discord.Interaction
Move = Callable[[Loaded, Context], None]
Step = Callable[[], Awaitable[object]]

_GIVEN_UP_AFTER = timedelta(seconds=3)
_SHUTDOWN_PATIENCE_SECONDS = 6.0


class Play:
    def __init__(self, client: discord.Client, store: Store, rng: Rng) -> None:
        self.store = store
        self.live = LiveMessages(client, store)
        self.timers = Timers(client, store, self._tick, client.is_closed)
        self.forecasts = Forecasts()
        self.imports = Imports()
        self.route_tap: replay.Router | None = None  # set by the cog that answers buttons
        self._rng = rng
        self._lateness = Lateness()
        self._lending = lending.Lending(store.libraries)
        self._gear_cards = GearCards(client)
        self._presence = Presence(client, store.database)
        self._offers = threads.LinkOffers(store)
        self._handled: Recent[int, None] = Recent(2000)
        self._in_flight: set[asyncio.Future[None]] = set()
        self._closing = False

    async def change(
        self,
        interaction: Interaction,
        move: Callable[Concatenate[Table, Context, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Make a move that `/undo` can take back."""
        await self.record(
            interaction, History.PUSH, lambda at, ctx: move(at.table, ctx, *args, **kwargs)
        )

    async def record(
        self,
        interaction: Interaction,
        history: History,
        move: Callable[[Loaded, Context], None],
        refresh: Callable[[Table, Context], Card | None] | None = None,
        *,
        bare: bool = False,
    ) -> None:
        """A `bare` move names nothing from a pack, so no library is read for it."""
        request, responder = self._request(interaction, bare=bare), ToInteraction(interaction)

        async def step() -> None:
            try:
                await self.perform(request, responder, history, move, refresh)
            except AskFirst as question:
                question.key = request.key
                database, channel = self.store.database, place_of(interaction).channel
                asked, now = replay.written(interaction), int(request.now)
                await database.in_time(
                    questions.keep(database, channel, request.actor, request.key, asked, now)
                )
                raise

        await self.answer(interaction, step)

    async def confirm(self, interaction: Interaction, key: int) -> None:
        """Run again, once, the command or tap that asked first."""

        async def step() -> None:
            database, channel = self.store.database, place_of(interaction).channel
            user, now = interaction.user.id, int(interaction.created_at.timestamp())
            asked = await database.in_time(questions.take(database, channel, user, key, now))
            if asked is None or self.route_tap is None:
                raise replay.QuestionClosed
            await replay.run(interaction, asked, self.route_tap)

        await self.answer(interaction, step)

    async def look(
        self, interaction: Interaction, look: Callable[[Table, Context], Reply | Card]
    ) -> None:
        """Show something without changing it. A bare card is private."""

        async def step() -> None:
            seen = await self.see(interaction, look)
            reply = Reply(private=seen) if isinstance(seen, Card) else seen
            reply = await with_notes(self.store, request_of(interaction), reply)
            await self.show(interaction, reply, saved=False)

        await self.answer(interaction, step)

    async def show(self, interaction: Interaction, reply: Reply, *, saved: bool) -> int | None:
        """Deliver a reply that no move made. Returns the public message's id."""
        if reply.public:
            self._gear_cards.interrupt(interaction.channel_id)
        return await deliver(interaction, reply, saved=saved)

    async def answer(self, interaction: Interaction, step: Step) -> None:
        """Run a step once for each interaction, and turn any failure into a private card."""
        if replay.is_confirmed(interaction):  # `confirm` is already answering it
            await step()
            return
        if interaction.id in self._handled:  # replayed after a gateway resume
            return
        self._handled[interaction.id] = None
        collector.free_after_this_task(interaction)
        late = self._lateness.of(interaction)
        stale = discord.utils.utcnow() - interaction.created_at > _GIVEN_UP_AFTER
        if stale and self.timers.reach.is_catching_up(interaction.guild_id):
            return  # Discord has told its sender that it failed, and they may have retyped it
        finished: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._in_flight.add(finished)
        try:
            with deferring.if_slow(interaction, late):
                await self._guarded(interaction, step)
        finally:
            self._in_flight.remove(finished)
            finished.set_result(None)

    async def save_and_show(
        self, interaction: Interaction, history: History, move: Move, *, heavy: bool = False
    ) -> None:
        request = replace(self._request(interaction), heavy=heavy)
        await self.perform(request, ToInteraction(interaction), history, move)

    async def perform(
        self,
        request: Request,
        responder: Responder,
        history: History,
        move: Callable[[Loaded, Context], None],
        refresh: Callable[[Table, Context], Card | None] | None = None,
    ) -> None:
        """Make a move, save it and show it. `refresh` redraws the private card it came from."""
        ctx, place = self._context(request), request.place
        ctx.aside = history is not History.PUSH or request.actor == NOBODY
        lent = await self._lending.lend(request, ctx)

        def work(at: Loaded) -> tuple[Entry, tuple[Reply, int, bool, int | None]]:
            lending.confirm(lent, at.table, ctx.user)
            number = at.table.encounter.number if at.table.encounter else None
            apply(at.table, ctx, lambda *_: move(at, ctx))
            at.new_notes = ctx.new_notes
            # Rendered before the commit, so that a change which cannot be shown is not saved.
            story = compose.tell(at.table, ctx, refresh(at.table, ctx) if refresh else None)
            number = number or (at.table.encounter.number if at.table.encounter else None)
            due = at.table.next_timer
            if any(request.tapped == board for _, board in at.live.values()):
                story = replace(story, reply=replace(story.reply, succeeds=None))
            entry = _entry(story, number, ctx.aside, post.shows_where_players_are(at.table, ctx))
            return entry, (story.reply, at.table_id, bool(at.live), due)

        if place is None:
            _, (reply, table_id, has_live, due) = work(Loaded(new_table(), 0))
        else:
            change = Change(
                place, request.key, request.actor, work, history, request.start_by, request.heavy
            )
            while True:
                try:
                    reply, table_id, has_live, due = await self.store.change(change)
                    break
                except lending.OtherLenders as other:
                    lent = await self._lending.lend(request, ctx, other.lenders)
        if due is not None:
            self.timers.expect(due)
        reply = await with_notes(self.store, request, reply)
        shown = await self._gear_cards.deliver(request, responder, reply, ctx.events)
        if has_live:  # only now, since posting is what reopens an archived thread
            self.live.touch(table_id)
        card = reply.public
        if place and due is not None and isinstance(responder, ToInteraction):
            await self.timers.see_it_shown(table_id, place, responder, card, ctx.events)
        if place and shown and card and card.live:
            await self.live.keep(table_id, card.live, place.channel, shown, card)

    async def _tick(self, errand: Errand, responder: Responder) -> None:
        await self.perform(
            errand, responder, History.PUSH, lambda at, ctx: errand.move(at.table, ctx)
        )

    async def load(self, interaction: Interaction) -> Loaded:
        if interaction.guild_id is None or interaction.channel_id is None:
            return Loaded(new_table(), 0)
        return await self.store.read(interaction.channel_id)

    async def survey(self, interaction: Interaction) -> tuple[Table, Context]:
        """The table, and the caller's context with the libraries that they may use."""
        at, ctx = await self._survey(interaction)
        return at.table, ctx

    async def see(self, interaction: Interaction, look: Callable[[Table, Context], T]) -> T:
        """What `look` makes of a survey, without holding up other tables."""
        at, ctx = await self._survey(interaction)
        return await at.seen_by(lambda table: look(table, ctx))

    async def _survey(self, interaction: Interaction) -> tuple[Loaded, Context]:
        request, at = request_of(interaction), await self.load(interaction)
        ctx = self._context(request)
        await self._lending.lend(request, ctx, lenders_for(at.table, ctx.user))
        return at, ctx

    def context(self, interaction: Interaction) -> Context:
        return self._context(request_of(interaction))

    def _request(self, interaction: Interaction, *, bare: bool = False) -> Request:
        waiting = not interaction.response.is_done()
        start_by = deadline() - self._lateness.of(interaction) if waiting else None
        return request_of(interaction, bare=bare, start_by=start_by)

    def _context(self, request: Request) -> Context:
        return Context(
            request.actor,
            self._rng,
            request.now,
            request.manages_server,
            plain=request.plain,
            confirmed=request.confirmed,
        )

    async def close(self) -> None:
        """Finish what has begun, and refuse the rest."""
        self._closing = True
        self.forecasts.close()
        self.imports.close()
        await self.timers.close()
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=_SHUTDOWN_PATIENCE_SECONDS)
        await self.live.close(patience=2)

    async def _guarded(self, interaction: Interaction, step: Step) -> None:
        if self._closing:
            await whisper(
                interaction, line("I am restarting, so nothing changed. Try again shortly.")
            )
            return
        offer = None
        try:
            offer = await self._offers.offer(interaction)
            await step()
        except AlreadyApplied:
            return
        except Exception as error:
            refusal = refusals.explain(error, interaction.channel_id)
            if isinstance(error, RuleError) and (
                elsewhere := await self._offers.redirect(interaction)
            ):
                refusal, offer = elsewhere, None
            if isinstance(error, RuleError):
                error.__traceback__ = None  # a cycle, which holds the whole table
            await whisper(interaction, refusal)
        await whisper(interaction, offer)
        await self._presence.prove(interaction)


def _entry(story: compose.Story, round_number: int | None, aside: bool, by_a_player: bool) -> Entry:
    public, for_actor, for_gms = map("\n".join, (story.public, story.for_actor, story.for_gms))

    return Entry(
        public,
        None if for_actor == public else for_actor,
        None if for_gms == public else for_gms,
        round_number,
        headline=story.headline or None,
        aside=aside,
        by_a_player=by_a_player,
    )

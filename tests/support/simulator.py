"""The real bot on SimCord, made to fail wherever Discord would."""

import asyncio
import contextlib
import logging
import re
import sqlite3
from unittest import mock

import simcord
from simcord.actors import _dispatch_actor_interaction
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle
from simcord.http import router

from bot import refusals
from bot.app import PERMISSIONS, create_bot
from bot.config import Settings
from engine.state import document
from engine.state.table import new_table
from tests.support import contract
from tests.support.dice import Scripted
from tests.support.game import token_number


def as_discord_would(dispatch):
    """Mend SimCord: pins have their own permission, archived threads take no edits, a message
    reopens one that is not locked, and an ordinary message needs Embed Links and Attach Files."""

    def mended(backend, method, path, **request):
        if found := re.fullmatch(r"/channels/(\d+)/messages(/pins)?(?:/(\d+))?", path):
            channel = backend.get_channel(int(found[1]))

            def need(permission):
                bot = backend.bot_user.id
                backend.require_permissions(channel.guild_id, bot, channel.id, permission)

            if method == "PATCH" and channel.is_thread and channel.thread_metadata.archived:
                raise BackendError(400, 50083, "Thread is archived")
            if method == "POST" and channel.is_thread:
                if channel.thread_metadata.locked:
                    raise BackendError(403, 160005, "Thread is locked")
                if channel.thread_metadata.archived:
                    backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
            if (request.get("json") or {}).get("embeds"):
                need("embed_links")
            if request.get("files"):
                need("attach_files")
            if found[2] and method != "GET":
                need("pin_messages")
                backend.set_pinned(channel.id, int(found[3]), method == "PUT")
                return None
        return dispatch(backend, method, path, **request)

    return mended


def grant(backend, guild_id, permissions):
    """Give the bot exactly these permissions: none come from @everyone."""
    guild = backend.get_guild(guild_id)
    everyone = guild.roles[guild_id]
    (own,) = guild.members[backend.bot_user.id].role_ids
    backend.edit_role(guild_id, own, {"permissions": permissions.value})
    theirs, everyone.permissions = everyone.permissions, 0
    return theirs


def words(message):
    """Everything in a message that a person reads, without its Markdown."""
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.title or "", embed.description or "", embed.footer.text or ""]
    text = "\n".join(part for part in parts if part)
    return re.sub(r"\\(.)|\*+|__", lambda found: found[1] or "", text)


class Seen:
    """What one action led to."""

    def __init__(self, result, posted, refusals):
        self.result, self.refusals = result, refusals
        self.private = next((m for m in posted if m.ephemeral), None)
        self.public = next((m for m in posted if not m.ephemeral), None)
        self.message = result.response
        self.text = words(self.message) if self.message else ""
        self.announced = words(self.public) if self.public else ""

    @property
    def refused(self):
        return self.private is not None and self.public is None and bool(self.refusals)

    @property
    def buttons(self):
        return [control["label"] for control in controls(self.message) if "label" in control]

    @property
    def options(self):
        return [o["label"] for c in controls(self.message) for o in c.get("options", ())]

    @property
    def whispered(self):
        """It went through, and only the caller saw anything."""
        return self.private is not None and self.public is None and not self.refusals


def controls(message):
    return [control for row in message.components for control in row["components"]]


class Person:
    def __init__(self, room, actor):
        self.room, self.actor, self.id = room, actor, actor.id

    async def __call__(self, command, /, *, at=None, faces=(), **options):
        options = {k: v.actor if isinstance(v, Person) else v for k, v in options.items()}
        return await self._act(self.actor.slash(at or self.room.channel, command, **options), faces)

    async def tap(self, seen, label, faces=()):
        return await self._act(self.actor.click(_message(seen), label=label), faces)

    async def choose(self, seen, label, menu=0, faces=()):
        select = [control for control in controls(_message(seen)) if "options" in control][menu]
        value = next(o["value"] for o in select["options"] if o["label"].startswith(label))
        chosen = self.actor.select(_message(seen), [value], custom_id=select["custom_id"])
        return await self._act(chosen, faces)

    async def use(self, message, control, chance):
        """Press this button, or pick at random from this menu."""
        if "options" not in control:
            return await self._act(self.actor.click(message, custom_id=control["custom_id"]), ())
        value = chance.choice(control["options"])["value"]
        return await self._act(
            self.actor.select(message, [value], custom_id=control["custom_id"]), ()
        )

    async def submit(self, seen, text):
        return await self._act(self.actor.submit_modal(seen.result, {"text": text}), ())

    async def suggestions(self, command, option, typed="", **filled):
        found = await self.actor.autocomplete(self.room.channel, command, option, typed, **filled)
        return [choice["value"] for choice in found]

    async def draw(self, holder, *then):
        return await self("draw", faces=[self.room.token(holder), *then])

    async def _act(self, action, faces):
        room = self.room
        room.env.backend.advance_clock(room.pace)
        room.rng.faces.extend(faces)
        first, refused = room.env.backend.snowflake(), len(room.refusals)
        result = await action
        assert not room.rng.faces, f"dice left unrolled: {room.rng.faces}"
        posted = room.env.backend.messages[result._interaction.channel_id].values()
        new = [simcord.ResponseMessage(room.env, m) for m in posted if m.id > first]
        return Seen(result, new, room.refusals[refused:])

    async def press(self, custom_id, given=None, faces=()):
        """Use a control by its id alone. Text is typed in a form, and a number is chosen."""
        room, data = self.room, {"custom_id": custom_id, "component_type": 2}
        host = room.env.backend.create_message(room.channel.id, room.env.backend.bot_user.id, "Old")
        extra = {"message": serializers.message_payload(room.env.backend, host)}
        if isinstance(given, str):
            box = {"type": 4, "custom_id": "text", "value": given}
            data = {"custom_id": custom_id, "components": [{"type": 18, "component": box}]}
        elif given is not None:
            data |= {"component_type": 3, "values": [str(given)]}
        kind = contract.MODAL_SUBMIT if "components" in data else contract.COMPONENT
        sent = _dispatch_actor_interaction(
            self.actor, kind, room.channel, data, extra=extra, source_message_id=host.id
        )
        return await self._act(sent, faces)


def _message(seen):
    return seen.message if isinstance(seen, Seen) else seen


class Room:
    """A server with one channel, a GM-to-be, two players and a bystander."""

    def __init__(self, env, file, rng, logged, guild_id):
        self.env, self.file, self.rng, self.logged = env, file, rng, logged
        self.refusals = []
        self.pace = 5  # seconds between actions
        env.backend._reserved_ids.discard(guild_id)  # a newer command may have a frozen server's id
        self.guild = env.create_guild(id=guild_id)
        self._member = self.guild.create_role("Member")
        theirs = grant(env.backend, self.guild.id, PERMISSIONS)
        env.backend.edit_role(self.guild.id, self._member.id, {"permissions": theirs})
        self.channel = self.guild.create_text_channel("crypt")
        self.gm, self.ada, self.bo, self.stranger = map(self.person, ("Gm", "Ada", "Bo", "Cy"))

    def person(self, name, *roles):
        user = self.env.create_user(name)
        return Person(self, self.guild.add_member(user, roles=[self._member, *roles]))

    def thread(self, name="side-passage"):
        thread = self.env.backend.create_thread(self.channel.id, name, self.gm.id)
        return ChannelHandle(self.env, self.guild, thread)

    async def seat_party(self):
        await self.gm("table gm", user=self.gm)
        for player in (self.ada, self.bo):
            await player("join", stamina=20, luck=8, skill=5, sanity=7)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(new_bot(self.file, self.rng))
        await old.close()

    def sql(self, query, *values):
        with contextlib.closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(query, values).fetchall()

    def table(self, channel=None):
        rows = self.sql("SELECT document FROM channels WHERE id = ?", (channel or self.channel).id)
        return document.load(rows[0][0]) if rows and rows[0][0] else new_table()

    def __getitem__(self, name):
        return next(who for who in self.table().combatants if who.name == name)

    def token(self, holder):
        return token_number(self.table(), holder)

    def pinged(self):
        """Whom the latest public message was allowed to ping."""
        for request in reversed(self.env.http_requests):
            body = request.json or {}
            data = body.get("data", body)
            if request.method == "POST" and not data.get("flags", 0) & 64:
                users = data["allowed_mentions"].get("users", ())
                return [int(user) for user in users if f"<@{user}>" in data["content"]]
        return None

    def messages(self, person):
        stored = self.env.backend.messages[self.channel.id]
        recent = [message for message in stored.values() if message.visible_to(person.id)][-20:]
        return [simcord.ResponseMessage(self.env, message) for message in recent]

    def seen_by(self, person, channel=None):
        return "\n".join(map(words, (channel or self.channel).history(viewer=person.actor)))

    def take_errors(self):
        errors, self.logged[:] = "\n".join(self.logged), []
        return errors


def new_bot(file, rng):
    return create_bot(Settings(_env_file=None, database_url=f"sqlite+aiosqlite:///{file}"), rng)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@contextlib.asynccontextmanager
async def open_room(file, clock=0, guild_id=None):
    """On leaving, fails for a logged error, an unanswered interaction or an illegal request."""
    # SimCord must be entered and left in one task, which a fixture's two halves are not.
    opened, finished = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def host():
        async with _strict_room(file, clock, guild_id) as room:
            opened.set_result(room)
            await finished.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([opened, hosting], return_when=asyncio.FIRST_COMPLETED)
    try:
        yield opened.result() if opened.done() else hosting.result()
    finally:
        finished.set()
        await hosting


@contextlib.asynccontextmanager
async def _strict_room(file, clock, guild_id):
    rng, errors = Scripted(seed=7), _Errors()
    logging.getLogger().addHandler(errors)
    try:
        with mock.patch.object(router, "dispatch", as_discord_would(router.dispatch)):
            async with simcord.run(new_bot(file, rng), settle_timeout=30) as env:
                try:
                    env.backend.advance_clock(clock)
                    room = Room(env, file, rng, errors.logged, guild_id)
                    await env.settle()
                    with mock.patch.object(refusals, "explain", noting(room.refusals)):
                        yield room
                finally:
                    await env.bot.close()
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.logged, "\n".join(errors.logged)
    interactions = env.backend.interactions
    assert all(each.responded and not each.loading for each in interactions.values())
    for request in env.http_requests:
        asked = re.match(r"/interactions/(\d+)", request.path)
        kind = interactions[int(asked[1])].type if asked else None
        illegal = contract.violations(request.method, request.path, request.json, kind)
        assert not illegal, illegal


def noting(errors, explain=refusals.explain):
    def noted(error, *rest):
        errors.append(error)
        return explain(error, *rest)

    return noted

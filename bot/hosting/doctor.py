"""`tokenbag doctor`: check an installation without joining the gateway."""

import io
import os
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from sqlalchemy import select, text

from bot import syncing
from bot.app import Tokenbag, create_bot, invite_link
from bot.config import Settings
from bot.delivery import SEND_ERRORS
from bot.errors import SetupError
from bot.hosting.service import plain_login_errors, token_of
from bot.storage import database, migrate, schema
from engine.errors import RuleError
from engine.state import document


async def examine(settings: Settings, channel: int | None = None) -> bool:
    """Print one line for each check. Returns whether all passed."""
    bot = create_bot(settings)
    print("ok    settings: read")
    async with bot:
        sound = await _check("database", _database, bot)
        if not await _check("token", _token, bot):
            return False
        checks = {"application": _application, "servers": _servers, "commands": _commands}
        checks |= _Trial(channel).checks if channel else {}
        return all([await _check(name, check, bot) for name, check in checks.items()]) and sound


async def _check(name: str, check: Callable[[Tokenbag], Awaitable[str]], bot: Tokenbag) -> bool:
    try:
        print(f"ok    {name}: {await check(bot)}")
    except SetupError as error:
        print(f"FAIL  {name}: {error}")
        return False
    return True


async def _database(bot: Tokenbag) -> str:
    store = bot.store.database
    where, file = database.describe(store.url), database.sqlite_file(store.url)
    if file and not file.exists():
        folder = next(parent for parent in file.parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise migrate.cannot_use(store.url, OSError(f"{folder} is not a writable folder"))
        return f"{where} will be created at the first start"
    try:
        async with store.reading() as connection:
            found = await connection.run_sync(migrate.revision)
            migrate.require_known(found)
            if found != schema.REVISION:
                return f"{where} will be migrated at the next start"
            if file and (verdict := await connection.scalar(text("PRAGMA quick_check"))) != "ok":
                raise SetupError(f"{where} is corrupt ({verdict}): restore a backup.")
            query = select(*schema.channels.c["id", "document"])
            tables, damaged = 0, []
            async with connection.stream(
                query.where(query.selected_columns.document.is_not(None))
            ) as rows:
                async for row in rows:
                    tables += 1
                    try:
                        document.load(row.document)
                    except RuleError:
                        damaged.append(str(row.id))
        await store.probe()
    except database.Trouble as error:
        raise migrate.cannot_use(store.url, error) from error
    if damaged:
        raise SetupError(f"The tables in channels {', '.join(damaged[:10])} cannot be read.")
    return f"{where}, schema {found}, tables: {tables}"


async def _token(bot: Tokenbag) -> str:
    token = token_of(bot.settings)
    with plain_login_errors():
        await bot.http.static_login(token)
        application = await bot.application_info()
    return f"accepted for {application.name}\n      invite link: {invite_link(application.id)}"


async def _application(bot: Tokenbag) -> str:
    with plain_login_errors():
        application = await bot.application_info()
    faults = []
    if application.interactions_endpoint_url:
        faults.append(
            "its Interactions Endpoint URL is set, so no command reaches this bot: clear it"
        )
    if application.bot_require_code_grant:
        faults.append("Requires OAuth2 Code Grant is on, so the invite link fails: turn it off")
    if faults:
        raise SetupError(f"In the Developer Portal, {'; and '.join(faults)}.")
    return "no endpoint URL, and no code grant"


async def _servers(bot: Tokenbag) -> str:
    with plain_login_errors():
        servers = await bot.http.get_guilds(limit=200)
    if not servers:
        raise SetupError("The bot is in no server: open the invite link.")
    return "in 200 or more" if len(servers) == 200 else f"in {len(servers)}"


async def _commands(bot: Tokenbag) -> str:
    await bot.add_commands()
    with plain_login_errors():
        stale = await syncing.stale(bot, (await bot.application_info()).id)
    if stale:
        raise SetupError(
            f"{len(stale)} commands differ from Discord's, such as /{stale[0]}: "
            "starting the bot syncs them."
        )
    return f"all {len(bot.tree.get_commands())} are in step with Discord"


class _Trial:
    """Doing in a channel each thing that the bot does there by itself, and clearing up after."""

    def __init__(self, channel: int) -> None:
        self._channel = channel
        self._posted: list[discord.Message] = []
        steps = {
            "post": (self._post, "View Channel, Send Messages and Embed Links"),
            "edit": (
                lambda _: self._first().edit(content="Tokenbag's check: edited."),
                "View Channel",
            ),
            "pin": (
                lambda _: self._first().pin(),
                "Pin Messages and Read Message History, and no voice chat",
            ),
            "upload": (self._upload, "Attach Files"),
            "delete": (self._delete, "View Channel"),
        }
        self.checks = {name: self._as_check(*step) for name, step in steps.items()}

    def _as_check(self, step: Callable[[Tokenbag], Awaitable[object]], needs: str) -> Any:
        async def check(bot: Tokenbag) -> str:
            try:
                await step(bot)
            except discord.NotFound:
                raise SetupError(f"There is no channel {self._channel} that I can see.") from None
            except SEND_ERRORS as error:
                raise SetupError(f"{error}. This needs {needs}.") from None
            return "works"

        return check

    def _first(self) -> discord.Message:
        if not self._posted:
            raise SetupError("Not tried, since nothing could be posted.")
        return self._posted[0]

    async def _post(self, bot: Tokenbag) -> None:
        card = discord.Embed(description="A check by `tokenbag doctor`. It will be deleted.")
        self._posted.append(await bot.get_partial_messageable(self._channel).send(embed=card))

    async def _upload(self, bot: Tokenbag) -> None:
        file = discord.File(io.BytesIO(b"A check by tokenbag doctor."), "check.txt")
        self._posted.append(await bot.get_partial_messageable(self._channel).send(file=file))

    async def _delete(self, bot: Tokenbag) -> None:
        for message in (self._first(), *self._posted[1:]):
            await message.delete()

"""`tokenbag doctor`: check an installation without changing it or joining the gateway."""

import os
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from sqlalchemy import select, text

from bot.app import Tokenbag, create_bot, invite_link
from bot.config import Settings
from bot.errors import SetupError
from bot.hosting.service import plain_login_errors, token_of
from bot.storage import database, migrate, schema
from engine.errors import RuleError
from engine.state import document


async def examine(settings: Settings) -> bool:
    """Print one line for each check. Returns whether all passed."""
    bot = create_bot(settings)
    print("ok    settings: read")
    async with bot:
        sound = await _check("database", _database, bot)
        if not await _check("token", _token, bot):
            return False
        return await _check("commands", _commands, bot) and sound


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


async def _commands(bot: Tokenbag) -> str:
    await bot.add_commands()
    with plain_login_errors():
        application: discord.AppInfo = await bot.application_info()
        theirs = [_shape(each) for each in await bot.http.get_global_commands(application.id)]
    ours = [_shape(command.to_dict(bot.tree)) for command in bot.tree.get_commands()]
    if stale := sorted({shape[0] for shape in set(ours) ^ set(theirs)}):
        raise SetupError(
            f"{len(stale)} commands differ from Discord's, such as /{stale[0]}: "
            "starting the bot syncs them."
        )
    return f"all {len(ours)} are in step with Discord"


def _shape(node: Any) -> tuple[Any, ...]:
    """What matters of a command or option. Discord adds fields and leaves out defaults."""
    return (
        node["name"],
        node.get("description"),
        node.get("type", 1),
        bool(node.get("required")),
        bool(node.get("autocomplete")),
        tuple(choice["value"] for choice in node.get("choices") or ()),
        tuple(_shape(option) for option in node.get("options") or ()),
    )

"""What a program or a habit can build on. To freeze a release: python -m tests.support.surface N"""

import asyncio
import enum
import inspect
import json
import sys
from pathlib import Path

from discord import app_commands
from pydantic import BaseModel

from bot import api
from bot.__main__ import parser
from bot.app import create_bot
from bot.config import Settings

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests" / "released"


async def commands():
    bot = create_bot(Settings(_env_file=None))
    await bot.add_commands()
    leaves = [c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    await bot.close()
    return {
        command.qualified_name: {
            option.display_name: [
                option.type.name,
                option.required,
                [choice.value for choice in option.choices],
            ]
            for option in command.parameters
        }
        for command in leaves
    }


def command_line():
    (choices,) = [action.choices for action in parser()._actions if action.choices]
    return {
        name: [word for action in each._actions for word in action.option_strings or [action.dest]]
        for name, each in choices.items()
    }


def parameters(function):
    """Such as `table`, `bonus=None` or `*gm=False`, where a star marks a keyword."""

    def shown(parameter):
        mark = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
        default = parameter.default
        plain = default is None or isinstance(default, int | float | str | tuple)
        given = "" if default is parameter.empty else f"={default!r}" if plain else "=…"
        return mark.get(parameter.kind.name, "") + parameter.name + given

    return [shown(parameter) for parameter in inspect.signature(function).parameters.values()]


def signature(value):
    """None for whatever is not called, or has no signature of ours."""
    if isinstance(value, type):
        ours = inspect.isfunction(value.__init__) and not issubclass(value, enum.Enum)
        if issubclass(value, BaseModel):
            fields = value.model_fields.items()
            return [f"*{name}{'' if field.is_required() else '=…'}" for name, field in fields]
        return parameters(value) if ours else None
    return parameters(value) if inspect.isfunction(inspect.unwrap(value)) else None


def names():
    """The declared API. Releases 1 and 2 had none, so theirs list every name in the source."""
    return {f"bot.api:{name}": signature(getattr(api, name)) for name in api.__all__}


def freeze(number):
    parts = {"commands": asyncio.run(commands()), "command_line": command_line(), "names": names()}
    (folder := RELEASED / number).mkdir(exist_ok=True)
    for part, entries in parts.items():
        lines = (
            f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items()
        )
        (folder / f"{part}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(sys.argv[1])

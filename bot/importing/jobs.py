"""What an import runs, on a thread or in a worker. It imports nothing else of the bot.

The readers are large and most days see no import, so each job loads its own.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.content.builtin import BUILT_IN
from engine.content.pack import Content, Pack
from engine.importing.harvest import Harvest

if TYPE_CHECKING:
    from engine.importing.characters.reading import Imported


def read_file(data: bytes, filename: str, library: Pack) -> Harvest:
    from engine.importing import files

    return _alone(files.read(data, Content(library, *BUILT_IN.packs), filename))


def read_paste(text: str, library: Pack) -> Harvest:
    from engine.importing import pastes

    return _alone(pastes.read(text, Content(library, *BUILT_IN.packs)))


def read_character(data: bytes, name: str | None) -> "Imported":
    from engine.importing.characters import reading

    return reading.only(data, name)


def _alone(harvest: Harvest) -> Harvest:
    """Without what it referred to, which need not be sent back."""
    return replace(harvest, content=Content())

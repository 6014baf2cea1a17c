"""What an import runs, on a thread or in a worker. It imports nothing else of the bot."""

from dataclasses import replace

from engine.content.builtin import BUILT_IN
from engine.content.pack import Content, Pack
from engine.importing import files, pastes
from engine.importing.harvest import Harvest


def read_file(data: bytes, filename: str, library: Pack) -> Harvest:
    return _alone(files.read(data, Content(library, *BUILT_IN.packs), filename))


def read_paste(text: str, library: Pack) -> Harvest:
    return _alone(pastes.read(text, Content(library, *BUILT_IN.packs)))


def _alone(harvest: Harvest) -> Harvest:
    """Without what it referred to, which need not be sent back."""
    return replace(harvest, content=Content())

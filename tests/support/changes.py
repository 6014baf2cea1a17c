"""Small changes for testing the store without any rules."""

import itertools

from bot.storage.records import Change, Entry, History, Place

BIG = 1_456_074_443_980_800_000  # Discord's ids need 64 bits
HERE, USER = Place(BIG + 1, BIG), BIG + 2
_interactions = itertools.count(BIG)


def change(work, place=HERE, history=History.PUSH, interaction=None):
    def recorded(at):
        return Entry(f"<@{USER}> did it 🐉", headline="It"), work(at)

    return Change(place, interaction or next(_interactions), USER, recorded, history)


def tick(**options):
    def work(at):
        at.table.clock += 1
        return at.table.clock

    return change(work, **options)


async def clock(store, place=HERE):
    return (await store.read(place.channel)).table.clock

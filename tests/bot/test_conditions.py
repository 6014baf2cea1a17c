"""A condition says what it does to its bearer."""

import re

from engine.content.builtin import BUILT_IN


async def test_a_sleeper_reads_what_sleep_does_and_the_caster_what_the_spell_does(party):
    await party.ada("combatant edit", name="Ada", skills="Sleep 3")
    cast = await party.ada("cast", spell="Sleep", targets="Bo", faces=[2, 2])
    assert "The target nods off" in cast.announced
    await party.bo.tap(cast, "Decline")
    sheet = (await party.bo("sheet")).text
    assert "Asleep: loses turns" in sheet and "The target" not in sheet


def test_no_lasting_spell_on_another_speaks_to_its_caster():
    for spell in (*BUILT_IN.spells, *BUILT_IN.mishaps):
        if spell.lasts and spell.reach != "caster":
            said = spell.consequence().rule
            assert not re.search(r"\b(target|you|your|within|bystander)\b", said, re.I), spell.name

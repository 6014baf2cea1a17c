"""Choosing an act for someone, by their tactic and from what their side can see."""

from collections.abc import Callable
from operator import itemgetter

from engine.acts.kinds import Deed, EndTurn, GetUp
from engine.acts.rule import Appraisal, Purpose
from engine.acts.sight import FALLEN, Seen, Sight
from engine.state.orders import Tactic

Chance = Callable[[list[int]], int]  # takes one of several
Idea = tuple[Deed, Appraisal]


def choose(sight: Sight, tactic: Tactic, chance: Chance) -> Deed | None:
    """None if nothing that the tactic would do is legal."""
    if tactic.name == "hold":
        return EndTurn(sight.me.id)
    if sight.prone and sight.allows(rise := GetUp(sight.me.id)):
        return rise
    helping = _help(sight, tactic) if tactic.name == "support" else None
    return helping or _attack(sight, tactic, chance)


def _ideas(sight: Sight, tactic: Tactic, purpose: Purpose) -> list[Idea]:
    return [idea for idea in sight.ideas(purpose) if tactic.spend or not idea[1].spends]


def _help(sight: Sight, tactic: Tactic) -> Deed | None:
    needy = sight.needy()
    ideas = _ideas(sight, tactic, "mend") if needy else []
    if not ideas:
        return None
    cures = sorted((idea for idea in ideas if idea[1].mends), key=lambda idea: -idea[1].mends)
    for friend in needy:
        others = [each.id for each in needy if each is not friend]
        for act, worth in cures:
            if worth.catches:
                act = act.at(*(friend.id, *others)[: worth.catches])
            elif friend.id != sight.me.id or friend.hurt == FALLEN:
                continue
            if sight.allows(act):
                return act
    return None


def _attack(sight: Sight, tactic: Tactic, chance: Chance) -> Deed | None:
    target = quarry(sight, tactic, chance)
    if target is None:
        return None
    harmful = [idea for idea in _ideas(sight, tactic, "harm") if idea[1].harm]
    wide = any(worth.catches > 1 for _, worth in harmful)
    foes = [target, *(foe for foe in sight.foes() if foe != target)] if wide else [target]
    return _best(sight, harmful, foes) or _when_thwarted(sight, harmful, target)


def _when_thwarted(sight: Sight, ideas: list[Idea], target: int) -> Deed | None:
    """What cannot hurt that one is turned on another, or else tried anyway if it costs nothing."""
    futile = [
        (act, worth)
        for act, worth in ideas
        if not sight.harm(act, worth, target) and sight.allows(act.at(target))
    ]
    for foe in sight.foes() if futile else ():
        if other := _best(sight, futile, [foe]):
            return other
    return next((act.at(target) for act, worth in futile if not worth.spends), None)


def _best(sight: Sight, ideas: list[Idea], foes: list[int]) -> Deed | None:
    aimed = [each for idea in ideas if (each := _aimed(sight, idea, foes))[0]]
    for _, act, targets in sorted(aimed, key=itemgetter(0), reverse=True):
        if sight.allows(ready := act.at(*targets)):
            return ready
    return None


def _aimed(sight: Sight, idea: Idea, foes: list[int]) -> tuple[float, Deed, tuple[int, ...]]:
    act, worth = idea
    if not worth.catches:
        return worth.harm, act, ()
    if worth.leaves:
        looks = (sight.look_at(foe) for foe in foes)
        foes = [seen.id for seen in looks if seen and worth.leaves not in seen.conditions]
    targets = tuple(foes[: worth.catches])
    return sum([sight.harm(act, worth, foe) for foe in targets]), act, targets


def quarry(sight: Sight, tactic: Tactic, chance: Chance) -> int | None:
    wanted = [sight.me.foe, sight.me.attacker]
    if tactic.name == "guard":
        ward = sight.look_at(tactic.target)  # with nobody named, it is any friend
        wanted[:0] = [each.attacker for each in ([ward] if ward else sight.friends())]
    else:
        wanted.insert(0, tactic.target)
    if tactic.name != "weakest":
        for each in wanted:
            if sight.is_foe(each):
                return each
    among = sight.foes()
    if tactic.name == "weakest":
        among = _most_hurt([seen for seen in map(sight.look_at, among) if seen])
        among = [each for each in wanted if each is not None and each in among][:1] or among
    return chance(among) if among[1:] else next(iter(among), None)


def _most_hurt(foes: list[Seen]) -> list[int]:
    worst = max((foe.hurt for foe in foes), default=0)
    return [foe.id for foe in foes if foe.hurt == worst]

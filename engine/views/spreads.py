"""The exact spread of a dice expression, as the number of ways to each total."""

import itertools
import operator
from collections import Counter
from collections.abc import Callable
from math import prod

from engine.errors import RuleError
from engine.parsing.dice import Dice, Term

MOST_PIPS = 200  # dice × sides, with each explosion as a die
MOST_KEPT_THROWS = 10_000
Ways = Counter[int]
_OPERATORS = {"*": operator.mul, "/": operator.floordiv}


def ways(dice: Dice) -> Ways:
    leaves = [leaf for leaf in dice.leaves() if leaf.sides]
    pips = sum(t.count * t.sides * (1 + t.explosions if t.explodes else 1) for t in leaves)
    picky = [term for term in leaves if term.keep or term.drop]
    if pips > MOST_PIPS or any(t.explodes or t.sides**t.count > MOST_KEPT_THROWS for t in picky):
        raise _too_many()
    total = Counter({0: 1})
    for term in dice.terms:
        total = _joined(total, _term(term), operator.add if term.sign > 0 else operator.sub)
    return total


def _too_many() -> RuleError:
    return RuleError(
        "That is too many dice to work out exactly. Odds go up to {} pips a part, such as `33d6` "
        "or `3d6!`, and `5d6kh3` for kept dice, which cannot also explode.",
        MOST_PIPS,
    )


def _joined(one: Ways, other: Ways, how: Callable[[int, int], int]) -> Ways:
    result: Ways = Counter()
    for (first, some), (second, more) in itertools.product(one.items(), other.items()):
        result[how(first, second)] += some * more
    if len(result) > 2 * MOST_PIPS:  # only products spread so wide
        raise _too_many()
    return result


def _term(term: Term) -> Ways:
    if term.bracket:
        result = ways(term.bracket)
    else:
        result = _handful(term) if term.sides else Counter([term.count])
    for sign, factor in term.factors:
        result = _joined(result, _term(factor), _OPERATORS[sign])
    return result


def _handful(term: Term) -> Ways:
    die = _die(term, term.explosions if term.explodes else 0)
    result: Ways = Counter()
    if term.keep or term.drop:
        for throw in itertools.product(die, repeat=term.count):
            result[sum(term.kept(throw))] += prod(die[face] for face in throw)
        return result
    result[0] = 1
    for _ in range(term.count):
        result = _joined(result, die, operator.add)
    return result


def _die(term: Term, explosions: int) -> Ways:
    every, rerolled = term.faces, len(term.rerolls)
    result: Ways = Counter()
    further = _die(term, explosions - 1) if explosions else Counter({0: 1})
    for face in every:
        stands = face not in term.rerolls
        weight = stands if term.rerolls_again else stands * len(every) + rerolled
        after = further if face in term.explodes else Counter({0: further.total()})
        for more, count in after.items():
            result[term.limited(face) + more] += weight * count
    return +result

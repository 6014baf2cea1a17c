"""Standing orders at work: who plays themselves, and what they do next."""

from collections.abc import Container

from engine.acts import legal, tactics
from engine.acts.gate import AHEAD, STRICT
from engine.acts.kinds import Answer, Cast, Declare, Deed, EndTurn, Seize
from engine.acts.sight import Sight
from engine.context import Stage
from engine.errors import RuleError
from engine.events.orders import Held, PlanFailed, TacticStuck
from engine.mechanics import luck
from engine.parsing import dice, names
from engine.state.combatant import Combatant
from engine.state.orders import Tactic
from engine.state.table import Opening, Table

_THRIFTY, _SPENDING = Tactic(), Tactic(spend=True)
_NOTHING_TO_DO = "there is no attack that they can make"
_GONE = "its target is no longer there"
_SECRET = "it is not possible just now"


def tactic_of(who: Combatant) -> Tactic:
    """What they do when a turn is played for them, even if that is not usual."""
    own = who.tactic if who.has_tactic else None
    if who.is_foe:
        return own.model_copy(update={"spend": True}) if own else _SPENDING
    return own or _THRIFTY


def is_automatic(table: Table, who: Combatant) -> bool:
    tactic = who.tactic
    if tactic and (tactic.name == "manual" or tactic.when == "always"):
        return tactic.name != "manual"
    return who.is_foe and table.settings.enemy_turns == "auto"


def is_decisive(table: Table, opening: Opening) -> bool:
    """Whether taking it would win a tie, fell someone, or keep them on their feet."""
    if opening.kind == "parry":
        return not table[opening.who].standing
    target = table[opening.target]
    if opening.kind != "harder":
        return opening.kind == "tie"
    return target.stamina is not None and opening.amount >= target.stamina.now + target.temporary


def answer(table: Table, also: Container[int], since: int = 0) -> Deed | None:
    """To an offer or a test that waits on someone automatic, or on one of `also`."""
    for opening in (each for each in table.openings if each.id > since):
        who = table[opening.who]
        automatic = who.id in also or is_automatic(table, who)
        if automatic and _takes(table, who, opening):
            return Seize(who.id, opening=opening.id)
    for test in table.luck_tests:
        who = table[test.who]
        if who.present and (who.id in also or is_automatic(table, who)):
            gambles = _gambles(who)
            if gambles or not test.at_stake.mortal:  # nobody is let die to save a point of Luck
                return Answer(who.id, test=test.id, decline=not gambles)
    return None


def by_plan(table: Table, ctx: Stage, who: Combatant) -> Deed | None:
    """Their plan, which is then used up. None, with the reason told, if it cannot be followed."""
    assert who.plan
    act, who.plan = who.plan.act, None
    refusal: RuleError | None = legal.refusal(table, act)
    if refusal is None and (warning := legal.rule_for(table, act).warning(table, act, AHEAD)):
        refusal = warning
    if refusal is None:
        return act
    why = _SECRET if who.guarded else str(refusal).partition(". ")[0].removesuffix(".")
    if any(each is None or each.hidden for each in map(table.get, act.targets)):
        why = _GONE
    ctx.tell(PlanFailed(who.name, why), who)
    return None


def by_tactic(table: Table, ctx: Stage, who: Combatant) -> Deed | None:
    """None, with the reason told, if it has nothing to do."""
    turn, tactic = table.turn, tactic_of(who)
    act = tactics.choose(Sight(table, who, STRICT), tactic, _by_die(ctx))
    begun = turn is not None and who.id in turn.finished
    if act and who.veil and legal.refusal(table, act):  # something in secret stands in the way
        act = None
    if isinstance(act, EndTurn) and not begun:
        ctx.tell(Held(who.name), who)
    if act is None and not begun:
        ctx.tell(TacticStuck(who.name, _NOTHING_TO_DO), who)
        return None
    return act or EndTurn(who.id)


def between_turns(table: Table, ctx: Stage, who: Combatant) -> Deed | None:
    tactic = tactic_of(who)
    sight = Sight(table, who, STRICT, between=True)
    return None if tactic.name == "hold" else tactics.choose(sight, tactic, _by_die(ctx))


def declaration(table: Table, ctx: Stage, who: Combatant) -> Declare:
    if who.plan:
        return declaring(table, who.plan.act)
    act = tactics.choose(Sight(table, who, AHEAD), tactic_of(who), _by_die(ctx))
    if act and act.targets and table[act.targets[0]].opposes(who):
        who.foe = act.targets[0]  # so that it does as it has said
    return declaring(table, act or EndTurn(who.id))


def declaring(table: Table, act: Deed) -> Declare:
    """It is public, so it names no weapon, and only a spell that is no secret."""
    who, magic = table[act.who], isinstance(act, Cast)
    if isinstance(act, EndTurn):
        return Declare(who.id, action="Hold")
    known = not (who.guarded or legal.refusal(table, act, AHEAD))
    doing = "A spell" if magic else "Attack" if act.targets else "Get ready"
    if known and (magic or not act.targets or not table[act.targets[0]].opposes(who)):
        doing = legal.rule_for(table, act).blurb(table, act).name
    at = [target.name for target in map(table.get, act.targets) if target and target.present]
    joined = " " if doing == "Attack" else " → "
    action = f"{doing}{joined}{names.listed(at, most=3)}" if at else doing
    return Declare(who.id, action=action, magic=magic)


def _takes(table: Table, who: Combatant, opening: Opening) -> bool:
    if opening.kind == "parry":
        return tactic_of(who).spend or is_decisive(table, opening)
    return _gambles(who) and is_decisive(table, opening)


def _gambles(who: Combatant) -> bool:
    return who.luck is None or (tactic_of(who).spend and luck.can_pass(who.as_seen()))


def _by_die(ctx: Stage) -> tactics.Chance:
    return lambda among: among[dice.die(ctx.rng, len(among)) - 1]

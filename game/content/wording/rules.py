"""Actions, passives, statuses and abilities as sentences, the most telling one first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.content.definitions.ids import name_from
from game.content.definitions.scenario import TerrainRules
from game.content.definitions.vocabulary import Action, Body, Effect, Moment, Passive, Status
from game.content.wording.conditions import condition_clause
from game.content.wording.effects import effect_clause
from game.content.wording.terms import IT, Glossary, all_of, distance, sentence
from game.messages import Message, listing, named, say, say_count, sentences

_TARGET, _EACH, _OTHER = say("the target"), say("each of them"), say("the other unit")
_AIMS = {
    "enemy": say("an enemy"),
    "ally": say("an ally"),
    "fallen": say("a fallen ally"),
    "tile": say("a tile"),
}
_GROUPS = {"all": say("every unit"), "enemies": say("every enemy"), "allies": say("every ally")}
_OTHERS = _GROUPS | {"all": say("every other unit"), "allies": say("every other ally")}
_OTHER_PARTIES = {
    "hits": say("that enemy"),
    "is_hit": say("the attacker"),
    "kills": say("the victim"),
    "dies": say("the killer"),
}
_STATS = {
    "movement_speed": say("speed"),
    "attack_damage": say("damage"),
    "attack_range": say("range"),
    "armor": say("armour"),
    "evasion": say("evasion"),
    "critical_chance": say("critical chance"),
}


def action_text(rule: Action, glossary: Glossary) -> list[Message]:
    return [*_deeds(rule, glossary), *_terms(rule, glossary), *_meanings(rule.do, glossary)]


def passive_text(rule: Passive, glossary: Glossary) -> list[Message]:
    return [_passive(rule, glossary), *_meanings(rule.do, glossary)]


def body_text(rule: Body, glossary: Glossary) -> list[Message]:
    """All that an ability or a unit type brings but its actions, which have texts of their own."""
    texts = [text for passive in rule.passives for text in passive_text(passive, glossary)]
    return list(dict.fromkeys([*texts, *_belongings(rule, glossary)]))


def status_text(rule: Status, glossary: Glossary) -> list[Message]:
    """The statuses that it gives are only named, as they may give it in turn."""
    texts = [say("It can neither move nor act.")] * rule.skips_turn
    texts += [_passive(passive, glossary) for passive in rule.passives]
    titles = [action_title(*item) for item in rule.actions.items()]
    texts += [say("It can use {actions}.", actions=all_of(titles))] if titles else []
    return [*texts, *_belongings(rule, glossary)]


def terrain_text(rule: TerrainRules, glossary: Glossary) -> list[Message]:
    """Of a unit that stands there, and then the costs that differ by tag."""
    texts = [_passive(passive, glossary, say("a unit here")) for passive in rule.passives]
    titles = [action_title(*item) for item in rule.actions.items()]
    texts += [say("A unit here can use {actions}.", actions=all_of(titles))] if titles else []
    texts += [say("While a unit is here: {text}", text=text) for text in _belongings(rule, glossary)]
    for tag, cost in rule.move_cost_for.items():
        words = {"tag": named(tag.replace("_", " ")), "mp": cost}
        if isinstance(cost, int):
            texts.append(say("Any {tag} unit pays {mp} MP a step.", **words))
        else:
            texts.append(say("No {tag} unit can enter.", **words))
    return list(
        dict.fromkeys(
            [*texts, *_meanings((each for passive in rule.passives for each in passive.do), glossary)]
        )
    )


def action_title(key: str, rule: Action) -> Message:
    return named(rule.name or name_from(key))


def _belongings(rule: Body, glossary: Glossary) -> Iterator[Message]:
    if rule.tags:
        yield say("It counts as {tags}.", tags=all_of([named(tag.replace("_", " ")) for tag in rule.tags]))
    if rule.pools:
        own = replace(glossary, pools=rule.pools)
        held = all_of([own.quantity(key, pool.max) for key, pool in rule.pools.items()])
        yield say("It holds up to {quantity}.", quantity=held)


def _meanings(effects: Iterable[Effect], glossary: Glossary) -> Iterator[Message]:
    """Of the statuses that they give, to a bearer whose damage is not known."""
    for key in dict.fromkeys(effect.status for effect in effects if effect.status):
        rule = glossary.statuses.get(key)
        if rule and (texts := status_text(rule, replace(glossary, attack_damage=None))):
            yield say("{name}: {text}", name=glossary.status(key), text=sentences(texts))


def _deeds(rule: Action, glossary: Glossary) -> Iterator[Message]:
    if rule.passes:
        yield say("It ends its turn.")
        return
    if rule.area == "all":
        first, later = _GROUPS[rule.affects], _EACH
    elif rule.target == "self":
        first, later = (_around(_GROUPS[rule.affects], rule.area), _EACH) if rule.area else (IT, IT)
    elif rule.area or rule.target == "tile":
        yield say("Aim at {target}.", target=_aim(rule))
        words = {"group": _GROUPS[rule.affects], "distance": distance(rule.area)}
        first = (
            say("{group} within {distance} of there", **words) if rule.area else say("{group} there", **words)
        )
        later = _EACH
    else:
        first, later = _aim(rule), _TARGET
    yield from map(sentence, _effects(rule.do, first, later, _TARGET, glossary))


def _aim(rule: Action) -> Message:
    target = _AIMS[rule.target]
    if rule.range is None:
        return say("{target} in range", target=target)
    if rule.range == "any":
        return say("{target} at any distance", target=target)
    if isinstance(rule.range, int):
        return _around(target, rule.range)
    least, most = map(distance, rule.range)
    return say("{target} from {least} to {most} away", target=target, least=least, most=most)


def _around(who: Message, mp: int | None) -> Message:
    return who if mp is None else say("{who} within {distance}", who=who, distance=distance(mp))


def _effects(
    effects: Iterable[Effect], first: Message, later: Message, other: Message, glossary: Glossary
) -> Iterator[Message]:
    """Their targets are called `first` the first time, and `later` after that."""
    for effect in effects:
        yield effect_clause(effect, {None: first, "self": IT, "other": other}[effect.at], glossary)
        first = first if effect.at or effect.summon or effect.jump else later


def _terms(rule: Action, glossary: Glossary) -> Iterator[Message]:
    if condition := condition_clause(rule, glossary, _TARGET):
        yield say("It works only if {condition}.", condition=condition)
    if rule.uses > 1:
        yield say_count(
            "It can be used {count} time a turn.", "It can be used {count} times a turn.", rule.most_uses
        )
    if rule.cost:
        yield say(
            "It costs {quantity}.", quantity=all_of([glossary.quantity(*each) for each in rule.cost.items()])
        )
    if rule.cooldown:
        yield say_count(
            "It then needs {count} turn to recharge.",
            "It then needs {count} turns to recharge.",
            rule.cooldown,
        )
    if rule.over:
        yield say("It passes over walls and units.")
    if rule.one_roll and rule.area:
        yield say("One roll for a critical hit counts for all.")


def _passive(rule: Passive, glossary: Glossary, bearer: Message = IT) -> Message:
    other = _OTHER_PARTIES.get(rule.on, _OTHER) if rule.on else say("its opponent")
    first, later = (_around(_OTHERS[rule.to], rule.within), _EACH) if rule.to else (bearer, IT)
    if rule.on:
        clause = all_of(list(_effects(rule.do, first, later, other, glossary)))
    else:
        clause = say("{who} has {changes}", who=first, changes=listing(_changes(rule)))
    if condition := condition_clause(rule, glossary, say("that unit") if rule.to else other):
        clause = say("if {condition}, {effect}", effect=clause, condition=condition)
    return sentence(_at(rule.on, clause) if rule.on else clause)


def _at(moment: Moment, effects: Message) -> Message:
    return {
        "turn_start": say("at the start of its turn, {effects}", effects=effects),
        "turn_end": say("at the end of its turn, {effects}", effects=effects),
        "hits": say("when it hits an enemy, {effects}", effects=effects),
        "is_hit": say("when it is hit and lives, {effects}", effects=effects),
        "kills": say("when it kills, {effects}", effects=effects),
        "dies": say("when it dies, {effects}", effects=effects),
    }[moment]


def _changes(rule: Passive) -> Iterator[Message]:
    for stat, amount in rule.add.items():
        yield say("{amount} {stat}", amount=f"{amount:+}".replace("-", "−"), stat=_STATS[stat])
    for stat, percent in rule.percent.items():
        yield say("{percent}% of its {stat}", percent=percent, stat=_STATS[stat])
    for stat, factor in rule.times.items():
        yield say("×{factor} {stat}", factor=factor, stat=_STATS[stat])
    for stat, value in rule.set.items():
        yield say("its {stat} set to {value}", value=value, stat=_STATS[stat])

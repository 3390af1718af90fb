"""Advice on the clause deck. Each change is tried on top of those already advised."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from statistics import median_low
from typing import NamedTuple

from inkref.players import MOST_PLAYERS
from inkref.playtest.statistics import Difference, confidence_for_all
from inkref.playtest.zendo.advice.card_effect import DUDS, verdicts_changed
from inkref.playtest.zendo.advice.evidence import Advice, Fault
from inkref.playtest.zendo.advice.trials import Trial, of_the_game, stranded_in_a_hand
from inkref.playtest.zendo.progress import NewStage
from inkref.playtest.zendo.study.plan import Study
from inkref.problems import counted
from inkref.zendo.cards import STANDARD_CARDS, Card

MOST_CHANGES = 5
OFTEN_STRANDED = 0.4
"""The share of one kind of card. In the built-in deck, counts come to a third."""
IDLE_BELOW = 0.01
"""The share of verdicts that a card changes."""
GLUT_FROM = 0.25
"""One card's share of the deck."""

_MOST_TRIALS = 10
_SCARCE_BELOW = 0.08
_COPIES_TO_ADD = 3
_GLUT_HARMS = ("disagreement", "ties")
_NEEDS = {"count": "number", "number": "count", "relation": "group", "vice-versa": "relation"}
_STANDARD = {
    card.kind: card
    for card in STANDARD_CARDS
    if card.name in ("Red", "Adjacent to", "At least", "2")
}
_LEAST_GAIN = {"stranded_cards": 0.05, "sway": IDLE_BELOW, "disagreement": 0.005, "ties": 0.05}
"""A smaller effect is not worth reprinting a card for, however sure it is."""

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


class _Suspicion(NamedTuple):
    fault: Fault
    card: Card
    reason: str
    copies: dict[Card, int]
    figure: str
    trial: Trial

    def effect_in(self, trial: Trial) -> Difference:
        if self.fault == "idle":  # Card and successor go in the same trees, so the deck stays.
            before, after = (partial(verdicts_changed, card) for card in self.copies)
            return trial.compare(before, after, {})
        is_of_hands = self.fault == "stranded"
        measure = stranded_in_a_hand if is_of_hands else partial(of_the_game, self.figure)
        return trial.compare(measure, measure, self.copies)


def advise_on_deck(study: Study, new_stage: NewStage) -> list[Advice]:
    drafts = min(max(study.games, 120), 1000)
    stage = new_stage("Trying changes to the deck", 12 * drafts)
    advice: list[Advice] = []
    examined: set[tuple[Fault, Card]] = set()
    for suspect in (_idle, _missing, _glut, _stranded):
        while len(advice) < MOST_CHANGES and len(examined) < _MOST_TRIALS:
            suspicions = suspect(Trial(study, drafts, stage), examined)
            if not (suspicion := next(suspicions, None)):
                break
            examined.add((suspicion.fault, suspicion.card))
            if confirmed := _confirmed(suspicion):
                advice.append(confirmed)
                study = study.with_copies(confirmed.copies)
    stage.finish()
    return advice


def _confirmed(suspicion: _Suspicion) -> Advice | None:
    fault, card, reason, copies, figure, trial = suspicion
    better = 1 if figure == "sway" else -1
    tried = suspicion.effect_in(trial).estimate()
    if not better * tried.value >= _LEAST_GAIN[figure]:
        return None
    fresh = suspicion.effect_in(trial.on_fresh_seeds())
    effect = fresh.estimate(confidence_for_all(_MOST_TRIALS))
    if not (effect.excludes(0) and better * effect.value >= _LEAST_GAIN[figure]):
        return None
    change = _change_in_words(Counter(trial.study.content.deck), copies)
    was, now = fresh.second.value, fresh.first.value
    return Advice(
        fault, card.name, change, reason, figure, was, now, tried, fresh.estimate(), copies
    )


def _change_in_words(now: Mapping[Card, int], then: Mapping[Card, int]) -> str:
    card, *successors = then
    if successors:
        return f"Replace “{card}” with “{successors[0]}”."
    was, copies = now.get(card, 0), then[card]
    if not copies:
        return f"Take “{card}” out of the deck."
    gap = abs(copies - was)
    number = _NUMBERS[gap] if gap < len(_NUMBERS) else gap
    if not was:
        return f"Add {number} “{card}”."
    return (
        f"Use {number} {'more' if copies > was else 'fewer'} “{card}”: {copies} in place of {was}."
    )


def _idle(trial: Trial, examined: set[tuple[Fault, Card]]) -> Iterator[_Suspicion]:
    """A card that hardly ever changes a verdict gives way to an ordinary one of its kind.

    One that an official rule is made of stays, since nobody could match that rule without it.
    """
    deck = Counter(trial.study.content.deck)
    in_rules = {card for rule in trial.study.content.rules.values() for card in rule.clause_cards}
    glance = replace(trial, games=40)
    effects = {
        card: glance.measure(partial(verdicts_changed, card)).value
        for card in deck
        if card.kind in DUDS
    }
    for card, seen in effects.items():
        if ("idle", card) in examined or card in in_rules or seen > 2 * IDLE_BELOW:
            continue
        longer = replace(trial, games=max(trial.games, 300))
        closer = longer.measure(partial(verdicts_changed, card)).mean()
        if closer.high >= IDLE_BELOW:
            continue
        sound = {s: c for c, s in effects.items() if c.kind == card.kind and s > 2 * IDLE_BELOW}
        successor = sound[median_low(sound)] if sound else _STANDARD[card.kind]
        if successor != card:
            how_often = "hardly ever changes" if closer.value else "never changes"
            reason = f"“{card}” {how_often} a verdict."
            copies = {card: 0, successor: deck[successor] + deck[card]}
            yield _Suspicion("idle", card, reason, copies, "sway", trial)


def _missing(trial: Trial, examined: set[tuple[Fault, Card]]) -> Iterator[_Suspicion]:
    """A card that official rules are made of, and nobody can draft."""
    deck, rules, *_ = trial.study.content
    for card in dict.fromkeys(card for rule in rules.values() for card in rule.clause_cards):
        if card not in deck and ("missing", card) not in examined:
            users = [name for name, rule in rules.items() if card in rule.clause_cards]
            reason = (
                f"The deck has no “{card}”, which is in {counted(len(users), 'official rule')}."
            )
            games = _of_whole_games(replace(trial, study=trial.study.under(users)))
            copies = {card: _COPIES_TO_ADD}
            yield _Suspicion("missing", card, reason, copies, "disagreement", games)


def _glut(trial: Trial, examined: set[tuple[Fault, Card]]) -> Iterator[_Suspicion]:
    """A card that crowds out the others makes summaries alike, or unlike the rule."""
    pile = trial.study.content.deck
    for card, copies in Counter(pile).items():
        if card.kind != "group" or copies <= GLUT_FROM * len(pile) or ("glut", card) in examined:
            continue
        fewer = {card: max(round((len(pile) - copies) / 9), _fewest_copies(card, trial.study), 1)}
        if fewer[card] >= copies:
            continue
        reason = f"“{card}” is {copies / len(pile):.0%} of the deck, and crowds out the others."
        games = _of_whole_games(trial)
        harms = [_Suspicion("glut", card, reason, fewer, figure, games) for figure in _GLUT_HARMS]
        yield min(harms, key=lambda s: s.effect_in(games).estimate().value / _LEAST_GAIN[s.figure])


def _stranded(trial: Trial, examined: set[tuple[Fault, Card]]) -> Iterator[_Suspicion]:
    """A card that often cannot go in the tree: too many of it, or too few of what it needs."""
    deck, shares = Counter(trial.study.content.deck), trial.stranded_shares({})
    strict = confidence_for_all(len(_NEEDS))
    often = [card for card in deck if shares[card.kind].share(strict).low > OFTEN_STRANDED]
    # The cards of one kind are stranded together. Blame a designer's own before a standard one.
    often.sort(key=lambda card: (card in STANDARD_CARDS, -deck[card]))
    for card in often:
        if ("stranded", card) in examined or not (cures := list(_cures(card, trial.study))):
            continue
        cure = next((each for each in cures[:-1] if _mends(card, each, trial)), cures[-1])
        lacking = _NEEDS[card.kind].replace("group", "colour")
        reason = (
            f"Of the {card.kind} cards drafted, {shares[card.kind].value:.0%} cannot go in the "
            f"tree, for want of a {lacking} card."
        )
        yield _Suspicion("stranded", card, reason, cure, "stranded_cards", trial)


def _cures(card: Card, study: Study) -> Iterator[dict[Card, int]]:
    """The smallest change first."""
    pile = study.content.deck
    deck = Counter(pile)
    needed = Counter(each for each in pile if each.kind == _NEEDS[card.kind])
    if needed.total() < _SCARCE_BELOW * len(pile):
        partner = max(needed, key=needed.__getitem__, default=_STANDARD[_NEEDS[card.kind]])
        for share in (0.05, 0.1, 0.15):
            yield {partner: deck[partner] + max(round(share * len(pile)), 1)}
        return
    fewest = _fewest_copies(card, study)
    for copies in dict.fromkeys(max(deck[card] * left // 4, fewest) for left in (3, 2, 1, 0)):
        if copies < deck[card]:
            yield {card: copies}


def _mends(card: Card, copies: Mapping[Card, int], trial: Trial) -> bool:
    return trial.stranded_shares(copies)[card.kind].value <= OFTEN_STRANDED


def _fewest_copies(card: Card, study: Study) -> int:
    """The deck must still serve as many players as it does now."""
    pile, hand = study.content.deck, study.lineup.house.hand
    players = min(len(pile) // hand, MOST_PLAYERS)
    return max(pile.count(card) - (len(pile) - players * hand), 0)


def _of_whole_games(trial: Trial) -> Trial:
    """A whole game takes ten times as long as its draft."""
    return replace(trial, games=max(trial.games // 3, 40))

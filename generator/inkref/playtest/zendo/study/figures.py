"""The names of the figures, as the JSON has them, and how each reads."""

from typing import Literal, NamedTuple

from inkref.playtest.statistics import Estimate

Breakdown = Literal["overall", "bot", "seat", "card", "rule"]


class Key(NamedTuple):
    """One figure about one subject, such as the `ties` of the `rule` “no-green”."""

    scope: Breakdown
    subject: str
    figure: str


class Figure(NamedTuple):
    """A `lead` is one share less another."""

    label: str
    kind: Literal["mean", "share", "lead"] = "share"
    finer: int = 0
    """So many more decimal places than is usual."""

    def number(self, value: float) -> str:
        if self.kind == "lead":
            return self._signed(value)
        return (
            f"{value:.{1 + self.finer}f}"
            if self.kind == "mean"
            else f"{100 * value:.{self.finer}f}"
        )

    def value(self, value: float) -> str:
        return self.number(value) + "%" * (self.kind == "share")

    def interval(self, estimate: Estimate) -> str:
        if estimate.samples < 2 and self.kind != "share":
            return "?"
        low, high = self.number(estimate.low), self.number(estimate.high)
        return f"{low} to {high}" if self.kind == "lead" else f"{low}–{high}"

    def written(self, estimate: Estimate) -> str:
        if not estimate.samples:
            return "–"
        return f"{self.value(estimate.value)} ({self.interval(estimate)})"

    def written_change(self, difference: Estimate) -> str:
        value, low, high = map(self._signed, difference[:3])
        unit = " point" if value.lstrip("+−") == "1" else " points"
        return f"{value}{unit * (self.kind != 'mean')} ({low} to {high})"

    def _signed(self, value: float) -> str:
        text = f"{value:+.2f}" if self.kind == "mean" else f"{100 * value:+.{self.finer}f}"
        return text.replace("-", "−") if float(text) else "0"


FIGURES = {
    "plays": Figure("Plays a game", "mean"),
    "claims": Figure("Claims a game", "mean"),
    "quiet_plays": Figure("Quiet plays"),
    "tail": Figure("Plays in the tail", "mean"),
    "negative_plays": Figure("Negative plays"),
    "tokens_collected": Figure("Tokens collected", "mean"),
    "empty_purses": Figure("Empty purses"),
    "ties": Figure("Ties"),
    "first_seat_wins": Figure("First seat wins"),
    "lenient_wins": Figure("Lenient bot wins"),
    "disagreement": Figure("Disagreement"),
    "short_of_stock": Figure("Kit runs short"),
    "wins": Figure("Wins"),
    "cards_used": Figure("Cards used", "mean"),
    "forbid_nothing": Figure("Forbid nothing"),
    "forbid_everything": Figure("Forbid all"),
    "pick": Figure("Taken at pick", "mean"),
    "stranded": Figure("Stranded"),
    "winning_edge": Figure("Winning edge", "lead"),
    "greedy_lead": Figure("Greedy’s lead over random", "lead"),
    "lead_over_lenient": Figure("Greedy’s lead over lenient", "lead"),
    # These three are only in the evidence for advice.
    "stranded_cards": Figure("Stranded cards in a hand", "mean", finer=1),
    "sway": Figure("Verdicts that the card changes", finer=1),
    "easy_wins": Figure("Its wins there"),
}

LEADS = {"greedy_lead": "random", "lead_over_lenient": "lenient"}
"""The bot that the greedy one leads, in each of these figures."""
DEAD_TIME = ("plays", "claims", "quiet_plays", "tail")

_ABOUT_A_GAME = (
    *DEAD_TIME,
    *("negative_plays", "tokens_collected", "empty_purses", "ties"),
    *("first_seat_wins", "lenient_wins", "disagreement", "short_of_stock"),
)
_ABOUT_A_SUMMARY = ("cards_used", "forbid_nothing", "forbid_everything")

FIGURES_OF: dict[Breakdown, tuple[str, ...]] = {
    "overall": (*_ABOUT_A_GAME, *_ABOUT_A_SUMMARY, *LEADS),
    "bot": ("wins", "disagreement", *_ABOUT_A_SUMMARY),
    "seat": ("wins",),
    "card": ("pick", "stranded", "winning_edge"),
    "rule": _ABOUT_A_GAME,
}

"""A position in a typed summary's tokens, and the errors that can be raised there."""

from inkref.problems import InputError, Spot, quoted, refusal
from inkref.zendo.cards import Card, Relation
from inkref.zendo.parsing.tokens import Token


class Fork(Exception):
    """The words can be grouped in two ways. Each is the same tokens, with brackets added."""

    def __init__(self, question: str, spot: Spot, *ways: list[Token]) -> None:
        super().__init__(question)
        self.spot = spot
        self.ways = ways


class Cursor:
    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.at = 0
        self.last_blanks: dict[int, int] = {}
        """For each relation and count read so far, where its last blank starts."""

    def card(self, ahead: int = 0) -> Card | None:
        at = self.at + ahead
        return self.tokens[at].card if at < len(self.tokens) else None

    def card_at(self, at: int) -> Card:
        card = self.tokens[at].card
        assert card is not None
        return card

    def take(self, bracket: str) -> bool:
        upcoming = self.tokens[self.at : self.at + 1]
        found = any(token.card is None and token.word == bracket for token in upcoming)
        self.at += found
        return found

    def split(self, start: int, end: int) -> tuple[list[Token], list[Token], list[Token]]:
        return self.tokens[:start], self.tokens[start:end], self.tokens[end:]

    def bracketed(self, start: int, end: int) -> list[Token]:
        before, inside, after = self.split(start, end)
        opening = inside[0]._replace(card=None, word="(")
        closing = inside[-1]._replace(card=None, word=")")
        return [*before, opening, *inside, closing, *after]

    def fork(self, question: str, at: int, *ways: list[Token]) -> Fork:
        return Fork(question, self.tokens[at].spot_in(self.text), *ways)

    def error(self, kind: str, message: str, remedy: str) -> InputError:
        return refusal(kind, message, self.tokens[self.at].spot_in(self.text), remedy)

    def empty_blank(self, wanted: str) -> InputError:
        side = "after" if self.at else "before"
        self.at = max(self.at - 1, 0)
        remedy = f"Put {wanted} there."
        if isinstance(self.card(), Relation):
            remedy += f"\nA relation goes between its two sides: “not (Red {self.card()} Blue)”."
        return self.error("blank-empty", f"the blank {side} {self._typed()} is empty", remedy)

    def unjoined(self) -> InputError:
        return self.error(
            "summary-unjoined",
            f"nothing joins {self._typed()} to what comes before it",
            "Join the two with “and”, “or” or a relation, or add brackets.",
        )

    def _typed(self) -> str:
        token = self.tokens[self.at]
        return quoted(self.text[token.start : token.end])

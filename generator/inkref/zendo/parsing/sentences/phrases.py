"""The words of table English, each reduced to the cards that it names or the part that it plays."""

from collections.abc import Iterator

from inkref.zendo.board import LARGEST, SPACES
from inkref.zendo.cards import (
    DIRECTIONS,
    PIECE,
    VICE_VERSA,
    Card,
    Count,
    Number,
    PieceGroup,
    Relation,
)
from inkref.zendo.parsing.tokens import words_of

_ALONG = [far for far in range(1 - LARGEST.side, LARGEST.side) if far]

# Whatever a sentence may name. Those that the deck lacks stand in until other cards are found.
ADJACENT = Relation("Adjacent to")
TOWARDS = {way: Relation(f"{way.capitalize()} of", way) for way in DIRECTIONS}
SAME_ROW = Relation("In the same row as", steps=tuple((far, 0) for far in _ALONG))
SAME_COLUMN = Relation("In the same column as", steps=tuple((0, far) for far in _ALONG))
EXACTLY = Count("Exactly", "exactly")
AT_LEAST = Count("At least", "at-least")
AT_MOST = Count("At most", "at-most")
ANY_PLAY = PieceGroup("Any play")
OWN_COLOUR = PieceGroup("Its own colour", ())
EACH_COLOUR = PieceGroup("Each colour", ())

_MORE_THAN = Count("More than", "more-than")
_FEWER_THAN = Count("Fewer than", "fewer-than")
APART = Relation("Apart")
_NUMBERS = [Number(str(value), value) for value in range(len(SPACES) + 1)]

Meaning = tuple[Card | str, ...]

_SIDES = {
    "north": ("above", "top"),
    "south": ("below", "bottom"),
    "west": ("left of", "left"),
    "east": ("right of", "right"),
}
NEIGHBOURS = ("neighbour", "neighbours", "neighbor", "neighbors")
_NEXT_TO = (
    f"{', '.join(NEIGHBOURS)}, neighbouring, neighboring, border, borders, "
    "bordering, border on, adjoin, adjoins, adjoining, alongside, side by side, side by side with, "
    "right next to, right beside, directly next to, directly adjacent to, directly adjacent, "
    "directly beside, in contact with, share a side with, shares a side with, share a side, "
    "share an edge with, shares an edge with, share an edge, adjacent with, "
    "touched by, bordered by"
)
_WORDS: dict[str, Meaning] = {
    "a, an, the, any, of, other, another, do, does, ever, also, please, somewhere, at all": (),
    "basically, simply, really, actually, absolutely, strictly, well, remember": (),
    "i think, i think that, i guess, i reckon, make sure, make sure that": (),
    "rule, rule is, rule is that, my rule is, my rule is that, my guess is, my guess is that": (),
    "um, uh, er, erm, hmm, oh, maybe, perhaps, probably": ("musing",),
    "just cant, just cannot": ("may", "not"),
    "just dont, just doesnt, just never": ("not",),
    "so, ok so, okay so": ("so",),
    "same for, same goes for, same with, likewise, likewise for": ("likewise",),
    "for": ("for",),
    "every, each, all, every single": ("every",),
    "some": ("some",),
    "no, none": ("no",),
    "non": ("non",),
    "not, never, dont, doesnt, do not, does not": ("not",),
    "only, just, solely": ("only",),
    "either": ("either",),
    "both": ("both",),
    "neither": ("neither",),
    "nor": ("nor",),
    "but": ("but",),
    "except, except for, other than, apart from, besides": ("except",),
    "must, should, shall, will, must all, should all, must each": ("must",),
    "mustnt, shouldnt, wont, shant": ("must", "not"),
    "has to, have to, needs to, need to, has got to, have got to, gotta, ought to": ("need",),
    "required to": ("need",),
    "neednt, need not": ("not", "need"),
    "need, needs, require, requires": ("need", "have"),
    "can, may, could": ("may",),
    "cant, cannot, couldnt": ("may", "not"),
    "allowed, permitted, legal, ok, okay, fine, valid": ("allowed",),
    "forbidden, banned, illegal, prohibited, disallowed, against the rules, off limits": (
        "banned",
    ),
    "to": ("to",),
    "always": ("always",),
    "is, are, sits, stands, lies, stays": ("is",),
    "isnt, arent, aint": ("is", "not"),
    "be, sit, stand, lie, stay": ("be",),
    "go, goes, put, place, placed, play, played, use, used, keep, kept, let": ("put",),
    "putting, placing, playing, using, put down, putting down, stick": ("put",),
    "avoid, no putting, no placing, no playing, no using": ("not", "put"),
    "have, has, hold, holds, contain, contains": ("have",),
    "with": ("with",),
    "without": ("without",),
    "that, which": ("that",),
    "thats": ("that", "is"),
    "it, they, them": ("it",),
    "its, theyre": ("it", "is"),
    "there": ("there",),
    "theres": ("there", "is"),
    "you, we, player, players": ("you",),
    "youre": ("you", "is"),
    "nobody": ("you", "not"),
    "no 1 can, no 1 may": ("you", "may", "not"),
    "if, when, whenever, every time, each time, any time": ("if",),
    "as long as, so long as, provided, provided that": ("only", "if"),
    "then": ("then",),
    "unless, except when, except if": ("unless",),
    "in, on, at": ("in",),
    "board": ("board",),
    "on the board, on the whole board, in total, in all, total, altogether, in play": ("overall",),
    "anywhere, anywhere on the board, anywhere you like, wherever you like, overall": ("overall",),
    "at once, at the same time, simultaneously": ("at once",),
    "each other, 1 another, themselves, itself": ("each other",),
    "between, from": ("between",),
    "or more": ("bound", AT_LEAST),
    "or fewer, or less": ("bound", AT_MOST),
    "row, rows": ("line", SAME_ROW),
    "column, columns": ("line", SAME_COLUMN),
    "be full, is full, be filled, be complete, fill up": ("have", "full", PIECE),
    "per": ("in", "every"),
    # Not “in a row”, which more often means side by side.
    "in any row, in any 1 row, in 1 row": ("in", "every", "line", SAME_ROW),
    "in any column, in any 1 column, in 1 column, in a column": (
        "in",
        "every",
        "line",
        SAME_COLUMN,
    ),
    "anything, something, others, ones, tile, tiles, counter, counters, stone, stones": (PIECE,),
    "any colour, whatever you like, whatever you want": (PIECE,),
    "anything you like, anything you want, any colour you like, any colour you want": (PIECE,),
    "whatever": (PIECE, "that"),
    "everything, every colour, all colours": ("every", PIECE),
    "everythings": ("every", PIECE, "is"),
    "nothing": ("nothing", PIECE),
    "nothings": ("nothing", PIECE, "is"),
    "none but, none except, no colour but, no colour except": ("only",),
    "is the only colour, are the only colours": ("only",),
    "is the only colour allowed, are the only colours allowed": ("only",),
    "number of": ("number",),
    "plays, move, moves, placement, placements, any play": (ANY_PLAY,),
    "every play, each play": ("every", ANY_PLAY),
    "no play": ("no", ANY_PLAY),
    "anything goes, everything goes, no rules, no restrictions": (ANY_PLAY, "allowed"),
    "there are no rules, there are no restrictions": (ANY_PLAY, "allowed"),
    "same colour, same colours, own colour, its own colour, their own colour": (OWN_COLOUR,),
    "matching colours": (OWN_COLOUR,),
    "other colour, other colours, another colour, different colour": ("non", OWN_COLOUR),
    "per colour, of each colour, of every colour": ("each colour",),
    "of 1 colour, of any 1 colour, of any single colour": ("any colour",),
    _NEXT_TO: (ADJACENT,),
    "apart, away from": ("not", APART),
    "alone, isolated, on its own, on their own, by itself, by themselves": ("alone", APART, PIECE),
    "in different rows, in a different row from": ("not", SAME_ROW),
    "in different columns, in a different column from": ("not", SAME_COLUMN),
    "side, sides": ("sides", ADJACENT),
    "on top of, higher than, higher up than, over": (TOWARDS["north"],),
    "under, beneath, underneath, lower than, lower down than": (TOWARDS["south"],),
    **{
        ", ".join(
            f"{lead} {line}{tail}"
            for lead in ("in the same", "on the same", "share a", "shares a", "share the same")
            for tail in ("", " as", " with")
        ): (card,)
        for line, card in (("row", SAME_ROW), ("column", SAME_COLUMN))
    },
    "precisely": (EXACTLY,),
    "minimum, min, no fewer than, no less than": (AT_LEAST,),
    "at most, atmost, at the most, up to, maximum, max, no more than": (AT_MOST,),
    "limit of, limited to, capped at": (AT_MOST,),
    "single": (_NUMBERS[1],),
    "more than": (_MORE_THAN,),
    "fewer than, less than": (_FEWER_THAN,),
    "and the other way round, and the other way around, or the other way round": (VICE_VERSA,),
    "or the other way around, or vice versa, nor vice versa, and the reverse": (VICE_VERSA,),
    **{number.name: (number,) for number in _NUMBERS},
    **{f"{number}+, {number} plus": (number, "bound", AT_LEAST) for number in _NUMBERS},
    **{f"over {number}": (_MORE_THAN, number) for number in _NUMBERS},
    **{f"under {number}": (_FEWER_THAN, number) for number in _NUMBERS},
}


def _direction_words() -> Iterator[tuple[str, Meaning]]:
    for way, (usual, side) in _SIDES.items():
        card = TOWARDS[way]
        step = Relation(f"Directly {way} of", steps=(DIRECTIONS[way],))
        names = [
            usual,
            way,
            f"{way} of",
            f"to the {way}",
            f"to the {way} of",
            f"further {way} than",
        ]
        if side in usual:
            names += [side, f"to the {side}", f"to the {side} of", f"on the {side} of"]
            names += [f"on the {side} side of", f"further {side} than"]
        for name in names:
            yield name, (card,)
            yield from ((f"{how} {name}", (step,)) for how in ("directly", "immediately", "just"))
        for owner in ("to its", "on its", "to their", "on their"):
            yield from ((f"{owner} {name}", (card, "it")) for name in (way, side))
    yield from ((f"right {name}", (Relation(f"Right {name}", steps=(DIRECTIONS[way],)),))
                for way, name in (("north", "above"), ("south", "below")))  # fmt: skip


PHRASES: dict[tuple[str, ...], Meaning] = {
    words_of(spelling): meaning
    for phrases, meaning in (*_direction_words(), *_WORDS.items())
    for phrase in phrases.split(", ")
    for spelling in (phrase, phrase.replace("colour", "color"))
}

"""Reads JSON, or the quoted texts of a program, as the lists and mappings that hold them.

Nothing is run, and no one language is parsed: brackets, quotes and commas are alike in most.
"""

import re
import sys
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from inkref.files.nodes import Node
from inkref.files.yaml_file import MAX_VALUES, check_depth
from inkref.problems import Spot, refusal

_QUOTED = re.compile(
    r""""(?>(?:[^"\\\n]|\\.)*)"|'(?>(?:[^'\\\n]|\\.)*)'|“[^”\n]{0,200}”|‘[^’\n]{0,200}’""", re.S
)
_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\n]* | /\*.*?(?:\*/|\Z) | \#[^\n]* | --[ ][^\n]* )
    | (?P<block> \"\"\".*?\"\"\" | '''.*?''' | `[^`]*` )
    | (?P<bare> (?:%[wWiI]|~w) (?: \[[^\[\]]*+\] | \([^()]*+\) | \{[^{}]*+\} ) )
    | (?P<escaped> \\. )
    | (?P<text> (?:QUOTED) (?: \s*+\+\s*+ (?:QUOTED) )*+ )
    | (?P<number> -?\d(?:[eE][-+]\d|[\w.])* )
    | (?P<name> [^\W\d]\w* )
    | (?P<sign> [=!<>]==? | => | \+= | [\[\]{}(),;:=+"] )
    """.replace("QUOTED", _QUOTED.pattern),
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(
    r"""\\(?:
      (?P<hex> u\{[0-9a-fA-F]+\} | u[0-9a-fA-F]{4} | U[0-9a-fA-F]{8} | x[0-9a-fA-F]{2} )
    | (?P<digits> \d{1,3} ) | N\{ (?P<name> [^{}]{1,99} ) \} | r\\n | .
    )""",
    re.VERBOSE | re.DOTALL,
)
_SPACES = {"\\n": "\n", "\\r": "\n", "\\r\\n": "\n", "\\t": "\t"}
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_RAW = re.compile(r"(?<=(?<!\w)[rR@])")
_SPLIT_AT = re.compile(r"""\.split\((?:(["'])(.+?)\1|\)|/(?:\\s| )\+?/)""")
_APOSTROPHE = re.compile(r"['’]\w")
_BARE_WORD = re.compile(r"(?:\\.|\S)+")
_ADDITION = re.compile(
    r"^[ \t]*+(?:this\.|self\.)?(\w++)\.(?:[aA]dd|append|extend|push|create!?)\(", re.MULTILINE
)
_NAMED_LIST = re.compile(r"""\b(\w++) *+= *+\[\s*+["']""")
_LITERAL = re.compile(r"""[\s\[]*+["']""")
_PROSE = re.compile(r"[.!?<{}=]|\b(?:the|to|of|is|for|you|and)\b", re.IGNORECASE)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_DECLARING = frozenset(["const", "let", "var", "val", "final", "static", "local", "return"])
_BEFORE_CODE = frozenset(["import", "in", "log", "print", "println", "printf"])
_BEFORE_A_VALUE = frozenset(["{", "(", ",", ":", "=", "+=", "=>", "default"])
_BEFORE_A_TUPLE = frozenset(["=", "+=", "array", "of"])
_BEFORE_A_LIST = frozenset(["arrayListOf", "arrayOf", "asList", "listOf", "mutableListOf", "setOf"])
_INDEXED = re.compile(r"[\w)\]]")
_CONSTANTS = frozenset(["true", "false", "null"])
_FEWEST_ARGUMENTS = 4
_FEWEST_ADDITIONS = 4
_FEWEST_SPACES = 7


class _NotJsonError(Exception):
    """The text has words outside quotes, as YAML allows."""


@dataclass
class _Group:
    """What has been found so far between two brackets."""

    opener: str
    spot: Spot
    is_data: bool
    """Whether it lies in a list, where every text is a value."""
    is_tuple: bool = False
    is_code: bool = False
    """Whether its texts are surely no keywords, as in `words["easy"]` and `import ("os")`."""
    adds_to: str = ""
    """The list that it is an item of, as in `words.add("Cat")`."""
    entries: list[tuple[Node | None, Node]] = field(default_factory=list)
    key: Node | None = None


def parse_json(text: str, file: str) -> Node | None:
    """Comments and stray commas are forgiven. None if it has words outside quotes."""
    try:
        return _Parser(text, file, is_json=True).parse()
    except _NotJsonError:
        return None


def parse_program(text: str, file: str) -> Node:
    return _Parser(text, file, is_json=False).parse()


class _Parser:
    def __init__(self, text: str, file: str, is_json: bool) -> None:
        self._text, self._file, self._is_json = text, file, is_json
        self._lines = text.split("\n")
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._open = [_Group("", Spot(file, 1), is_data=is_json)]
        self._additions = {} if is_json else _additions_in(text)
        self._built: dict[str, list[Node]] = {}

    def parse(self) -> Node:
        before = ""
        for token, after in self._tokens():
            self._take(token, before, after)
            before = token[0]
        if len(self._open) > 1:
            remedy = "Close it, or check that the file was saved whole."
            raise refusal(
                "bracket-unpaired", "this bracket is never closed", self._open[-1].spot, remedy
            )
        [top] = self._open
        for name, items in self._built.items():
            top.entries.append((Node(name, items[0].spot), Node(items, items[0].spot)))
        if len(top.entries) == 1 and top.entries[0][0] is None:
            return top.entries[0][1]
        return self._node_of(top) or Node([], top.spot)

    def _tokens(self) -> Iterator[tuple[re.Match[str], str]]:
        """Each token, with the text of the one after it."""
        last = None
        for count, token in enumerate(_TOKEN.finditer(self._text)):
            if count > 2 * MAX_VALUES:
                message = f"this file holds more than {MAX_VALUES:,} values"
                raise refusal("over-limit", message, self._spot(token), "Shorten it.")
            if token.lastgroup not in ("comment", "escaped"):
                if last:
                    yield last, token[0]
                last = token
        if last:
            yield last, ""

    def _take(self, token: re.Match[str], before: str, after: str) -> None:
        group, kind, written = self._open[-1], token.lastgroup, token[0]
        if kind == "sign":
            self._take_sign(token, before)
        elif kind == "bare":  # As in Ruby's `%w[cat dog]`.
            self._add(self._bare_words(token))
        elif after in (":", "=", "=>", "+=") and (group.key is None or before not in (":", ",")):
            group.key = self._scalar(token)
        elif kind == "name":
            if self._is_json and written not in _CONSTANTS:
                raise _NotJsonError
            if written in _DECLARING:
                group.key = None
            elif self._is_json and (group.key or (group.opener == "[" and written != "null")):
                self._add(Node("" if written == "null" else written, self._spot(token)))
        elif kind == "number":
            if self._is_json or (group.is_data and group.key):
                self._add(self._scalar(token))
        elif self._text.startswith(".split(", token.end()):
            whole, gap = self._scalar(token), _SPLIT_AT.match(self._text, token.end())
            # A block's words keep their own lines, and only the text shows where a pattern splits.
            if (kind == "block" and "\n" in written) or not gap:
                self._add(whole)
            else:
                words = str(whole.value).split(self._unescaped(gap[2]) if gap[2] else None)
                self._add(Node([replace(whole, value=word) for word in words], whole.spot))
        elif group.opener == "[" and _APOSTROPHE.match(self._text, token.end() - 1):
            remedy = 'Put a word with an apostrophe in "double quotes".'
            raise refusal("bracket-unpaired", "this quote ends mid-word", self._spot(token), remedy)
        elif group.is_data or (before in _BEFORE_A_VALUE and after != "+"):
            self._add(self._scalar(token))

    def _take_sign(self, token: re.Match[str], before: str) -> None:
        group, sign = self._open[-1], token[0]
        if sign in _CLOSERS:
            spot = self._spot(token)
            check_depth(len(self._open), spot)
            touches = self._text[token.start() - 1 : token.start()] == before[-1:]
            is_index = sign == "[" and touches and _INDEXED.fullmatch(before[-1:]) is not None
            is_code = not group.is_data and (is_index or before in _BEFORE_CODE)
            adds_to = self._additions.get(token.end(), "")
            is_data = group.is_data or sign == "[" or before in _BEFORE_A_LIST or bool(adds_to)
            is_tuple = before in _BEFORE_A_TUPLE
            self._open.append(_Group(sign, spot, is_data, is_tuple, is_code, adds_to))
        elif sign == _CLOSERS.get(group.opener):
            node = self._node_of(self._open.pop())
            if node and group.adds_to:
                self._built.setdefault(group.adds_to, []).append(node)
            elif node:
                self._add(node)
        elif sign == ";" or (sign == "," and group.opener):
            group.key = None
        elif (sign == '"' and group.is_data) or (self._is_json and sign in _CLOSERS.values()):
            what = "quote is never closed" if sign == '"' else "bracket closes nothing"
            raise refusal(
                "bracket-unpaired",
                f"this {what}",
                self._spot(token),
                "Check the quotes and brackets here.",
            )

    def _add(self, node: Node) -> None:
        group = self._open[-1]
        group.entries.append((group.key, node))
        group.key = None

    def _node_of(self, group: _Group) -> Node | None:
        entries = group.entries
        is_keyed = any(key for key, _ in entries)
        is_call = group.opener == "(" and not group.is_tuple and len(entries) < _FEWEST_ARGUMENTS
        if not group.is_data and (is_call or not group.opener or is_keyed):
            # In code, a text on its own is a message or a setting, unless it holds many words.
            entries = [(k, v) for k, v in entries if (k and group.opener == "{") or _is_plenty(v)]
        if not group.opener and any(key for key, _ in entries):
            # Beside a program's named lists, a short nameless one is part of its workings.
            entries = [(k, v) for k, v in entries if k or _size(v) > _FEWEST_SPACES]
        has_words = any(v.is_quoted or v.value not in ("true", "false") for _, v in entries)
        if self._is_json and group.opener == "[" and not has_words:
            return Node([], group.spot)
        if not is_keyed or any(node.value != [] for _, node in entries):
            # Empty lists are kept only where their keys are all that a mapping has.
            entries = [(key, node) for key, node in entries if node.value != []]
        if not entries or group.is_code:
            return None
        if group.opener == "(" and len(entries) == 1 and not (is_keyed and group.is_data):
            return entries[0][1]
        if not is_keyed and (group.opener or group.is_data):
            return Node([node for _, node in entries], group.spot)
        mapping: dict[str, Node] = {}
        for key, node in entries:
            name = key.text() if key else f"line {node.spot.line}"
            if name in mapping:
                name, node = f"{name} ({len(mapping)})", replace(node, repeated_key=name)
            mapping[name] = replace(node, key_spot=key.spot if key else node.spot)
        return Node(mapping, group.spot)

    def _scalar(self, token: re.Match[str]) -> Node:
        written = token[0]
        if token.lastgroup in ("text", "block"):
            quote = 3 if written[:3] in ('"""', "'''") and token.lastgroup == "block" else 1
            is_sum = token.lastgroup == "text" and "+" in written  # As "Ice " + "cream" is.
            pieces = _QUOTED.findall(written) if is_sum else [written]
            written = "".join(piece[quote:-quote] for piece in pieces)
            if "\\" in written and not _RAW.match(self._text, token.start()):
                written = self._unescaped(written)
            # JSON writes an emoji as two halves.
            written = written.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Node(written, self._spot(token), is_quoted=True)

    def _bare_words(self, token: re.Match[str]) -> Node:
        found = _BARE_WORD.finditer(self._text, token.start() + len("%w["), token.end() - 1)
        words = [Node(self._unescaped(w[0]), self._spot(w), is_quoted=True) for w in found]
        return Node(words, self._spot(token))

    def _unescaped(self, text: str) -> str:
        """An escape that gives nothing to print stays as written, as in `art\\fox.png`."""
        base = 10 if self._file.casefold().endswith(".lua") else 8
        return _ESCAPE.sub(lambda escape: _character(escape, base) or escape[0], text)

    def _spot(self, token: re.Match[str]) -> Spot:
        line = bisect_right(self._starts, token.start())
        column = token.start() - self._starts[line - 1] + 1
        return Spot(self._file, line, column, len(token[0]), self._lines[line - 1])


def _additions_in(text: str) -> dict[int, str]:
    """The names of the lists that are built call by call, by where each call's bracket ends."""
    calls = {call.end(): call[1] for call in _ADDITION.finditer(text)}
    counts = Counter(calls.values())
    named = set(_NAMED_LIST.findall(text)) if calls else set()
    return {
        end: name
        for end, name in calls.items()
        if counts[name] >= _FEWEST_ADDITIONS or (name in named and _LITERAL.match(text, end))
    }


def _character(escape: re.Match[str], base: int) -> str:
    if escape["name"]:
        with suppress(KeyError):
            return unicodedata.lookup(escape["name"])
    if escape["hex"] or escape["digits"]:
        with suppress(ValueError):  # As for the 9 in an octal number.
            digits = escape["digits"]
            code = int(digits, base) if digits else int(escape["hex"].strip("uUx{}"), 16)
            character = chr(code) if code <= sys.maxunicode else "\ufffd"
            return "" if _UNPRINTABLE.match(character) else character
    return _SPACES.get(escape[0], "" if escape[0][1].isalnum() else escape[0][1])


def _size(node: Node) -> int:
    return sum(len(each.value.split()) for each in node.walk() if isinstance(each.value, str))


def _is_plenty(node: Node) -> bool:
    if not isinstance(node.value, str):
        return True
    gaps = re.findall(r"[\s,;|]+", node.value.strip())
    is_sentence = 10 * len(_PROSE.findall(node.value)) > len(gaps)
    is_parted = node.value.count(",") > 2 or node.value.strip().count("\n") > 2
    return (len(gaps) >= _FEWEST_SPACES or is_parted) and not is_sentence

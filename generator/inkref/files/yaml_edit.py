"""Changes one value in a user's YAML text, and keeps every other line and every comment.

ruamel.yaml makes the change. It also evens out indentation and spacing, so only the lines that
the change touched are taken from it. The result is read back before it is returned.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from io import StringIO
from itertools import pairwise, takewhile
from typing import Any

import yaml

from inkref.files.yaml_file import parse_yaml, with_plain_spaces
from inkref.problems import InputError, Problems, refusal

_ODD_LAYOUT = "this file is written in a way that cannot be changed from here"
_NO_DATA = re.compile(r"\s*(#.*|---(\s+#.*)?|\.\.\.)?\s*")
_MARGIN = re.compile(r"(\s*)(-\s+)?")


def with_value(text: str, keys: Sequence[str], value: object) -> str:
    """The text with `value` under `keys`, on one line. Keys that are missing are added."""
    return with_yaml(text, keys, json.dumps(value, ensure_ascii=False))


def with_yaml(
    text: str, path: Sequence[str | int], written: str | None, place: int | None = None
) -> str:
    """The text with the YAML `written` at `path`; with None, without that item of a list.

    A new key goes last in its mapping, or at `place`. Raises InputError if anything else would
    change.
    """
    from ruamel.yaml.error import YAMLError  # Only edits pay for this import.

    with suppress(InputError, YAMLError, yaml.YAMLError):
        wanted = _put(_read(text), path, written and _read(written), None)
        document = _load(with_plain_spaces(text))
        before = _dump(document) if document else []
        after = _dump(_put(document, path, written and _load(written), place))
        edited = "".join(f"{line}\n" for line in _merged(text, before, after))
        if _read(edited) == _read(json.dumps(wanted, ensure_ascii=False)):
            return edited
    raise not_editable()


def not_editable(message: str = _ODD_LAYOUT) -> InputError:
    remedy = "It was left as it is. Change it in a text editor."
    return refusal("file-not-editable", message, remedy=remedy)


def _read(text: str) -> Any:
    return parse_yaml(text, "", Problems()).plain()


def _put(data: Any, path: Sequence[str | int], value: Any, place: int | None) -> Any:
    """`data` with `value` at `path`. Keys match in any case."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if not path:
        return value
    step, *rest = path
    if isinstance(step, int):
        data = data if isinstance(data, list) else CommentedSeq()
        if step == len(data):
            data.append(value)
        elif rest or value:
            data[step] = _put(data[step], rest, value, place)
        else:
            del data[step]
        return data or None
    if isinstance(data, list):
        raise not_editable()
    data = data if isinstance(data, dict) else CommentedMap()
    key = next((own for own in data if str(own).casefold() == step.casefold()), step)
    if key not in data and place is not None and not rest:
        data.insert(place, key, value)
    else:
        data[key] = _put(data.get(key), rest, value, place)
    return data


def _round_trip() -> Any:
    """A ruamel.yaml for which every scalar is text, as for inkref: `007` and `No` stay so."""
    from ruamel.yaml import YAML
    from ruamel.yaml.resolver import VersionedResolver

    class BlanksOnly(VersionedResolver):
        @property
        def versioned_resolver(self) -> Any:
            return {"": [("tag:yaml.org,2002:null", re.compile(""))]}

    round_trip = YAML()
    round_trip.Resolver = BlanksOnly
    round_trip.preserve_quotes = True
    round_trip.brace_single_entry_mapping_in_flow_sequence = True
    round_trip.width = 1_000_000
    round_trip.indent(mapping=2, sequence=4, offset=2)
    return round_trip


def _load(text: str) -> Any:
    return _round_trip().load(text)


def _dump(document: object) -> list[str]:
    """The lines that hold data."""
    _round_trip().dump(document, stream := StringIO())
    return [line for line in stream.getvalue().split("\n") if not _NO_DATA.fullmatch(line)]


def _merged(text: str, before: list[str], after: list[str]) -> Iterator[str]:
    """The lines of `text`, but for those that differ between its dumps `before` and `after`."""
    own, comments = text.removesuffix("\n").split("\n") if text else [], _comments(text)
    in_own, in_after = _matches(before, own), _matches(before, after)
    kept = [(at, in_own[at], in_after[at]) for at in in_own if at in in_after]
    margins: dict[int, int] = {}
    for last, following in pairwise([(-1, -1, -1), *kept, (len(before), len(own), len(after))]):
        old, mine, new = (range(a + 1, b) for a, b in zip(last, following, strict=True))
        for at in (at for at in (last[0], *old) if at in in_own):
            margins |= zip(_columns(before[at]), _columns(own[in_own[at]]), strict=True)
        lines = after[new.start : new.stop]
        if before[old.start : old.stop] == lines:
            yield from own[mine.start : mine.stop]
        else:
            leading = list(takewhile(lambda at: _NO_DATA.fullmatch(own[at]), mine))
            leading = leading if old or not last[0] + 1 else []  # They head the next key.
            yield from (own[at] for at in leading)
            yield from (_indented(line, margins) for line in lines)
            for at in mine[len(leading) :]:
                if _NO_DATA.fullmatch(own[at]):
                    yield own[at]
                elif at in comments and not any(line.endswith(comments[at]) for line in lines):
                    yield " " * _columns(own[at])[0] + comments[at]
        yield from own[following[1] : following[1] + 1]


def _matches(lines: list[str], others: list[str]) -> dict[int, int]:
    """For each line that is also among the others, spaces apart, its place there."""
    ours, theirs = (["".join(line.split()) for line in each] for each in (lines, others))
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
    return {a + n: b + n for a, b, size in blocks for n in range(size)}


def _columns(line: str) -> tuple[int, int]:
    """Where the line starts, and where it goes on after a list's dash."""
    margin = _MARGIN.match(line)
    assert margin
    return margin.end(1), margin.end()


def _indented(line: str, margins: dict[int, int]) -> str:
    """The line, moved to the columns that the user's file has for ruamel.yaml's."""
    start, rest = _columns(line)
    known = max((column for column in margins if column <= start), default=0)
    left = " " * (margins.get(known, 0) + start - known)
    return (f"{left}- ".ljust(margins.get(rest, 0)) if rest > start else left) + line[rest:]


def _comments(text: str) -> dict[int, str]:
    """The comments that follow data, by line. They lie between the tokens."""
    return {
        first.end_mark.line: found[1].rstrip()
        for first, second in pairwise(yaml.scan(with_plain_spaces(text)))
        if (found := re.match(" *(#.*)", text[first.end_mark.index : second.start_mark.index]))
    }

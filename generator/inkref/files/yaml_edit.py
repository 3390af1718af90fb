"""Changes one value or entry in a YAML text. The rest stays as it was written, comments too."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import yaml

from inkref.problems import InputError, refusal


def with_value(text: str, keys: Sequence[str], value: object) -> str:
    """Keys that are missing are added. The new value is written on one line."""
    written = json.dumps(value, ensure_ascii=False)
    try:
        edited = _edited(text, yaml.compose(text, yaml.BaseLoader), keys, written)
        if _read(edited) == _set(_read(text), keys, _read(written)):
            return edited
    except (yaml.YAMLError, RecursionError):
        pass
    raise _cannot_change()


def with_entry(
    text: str, lists: Sequence[str], old: tuple[str, str], new: Mapping[str, object] | None
) -> str:
    """Replaces or deletes the mapping that has the key and value `old`, in any of these lists.

    If there is none, `new` ends the first list that is there. It is written on one line, under any
    comments that the old one held.
    """
    flow = yaml.safe_dump(new, default_flow_style=True, sort_keys=False, allow_unicode=True)
    written = [" ".join(line.strip() for line in flow.splitlines())] if new else []
    with suppress(yaml.YAMLError, RecursionError):
        top, data = yaml.compose(text, yaml.BaseLoader), _read(text)
        nodes = {key.value: node for key, node in top.value} if top else {}
        keys = [key for name in lists for key in nodes if key.casefold() == name]
        places = (
            (key, at) for key in keys for at, entry in enumerate(data[key]) if _has(entry, *old)
        )
        key, at = next(places, None) or next(((k, len(data[k])) for k in keys), (lists[0], 0))
        entries = list(data.get(key) or [])
        entries[at : at + 1] = map(_read, written)
        node = nodes.get(key)
        if isinstance(node, yaml.SequenceNode) and not node.flow_style:
            edited = _with_item(text, node, at, written)
        elif node and any(_comments_in(text, node)):
            raise _cannot_change()
        else:
            edited = with_value(text, [key], entries)
        if _read(edited) in (data | {key: entries}, data | {key: entries or ""}):
            return edited
    raise _cannot_change()


def _cannot_change() -> InputError:
    message = "this file is written in a way that cannot be changed from here"
    return refusal(
        "file-not-editable", message, remedy="It was left as it is. Change it in a text editor."
    )


def _has(entry: object, key: str, value: str) -> bool:
    pairs = entry.items() if isinstance(entry, dict) else ()
    return any((k.casefold(), " ".join(str(v).split())) == (key, value) for k, v in pairs)


def _with_item(text: str, block: yaml.Node, at: int, written: Sequence[str]) -> str:
    item, indent = block.value[min(at, len(block.value) - 1)], " " * block.start_mark.column
    end = (text + "\n").index("\n", _end_of(item))
    start, comments = end + 1, []
    if at < len(block.value):
        start = text.rfind("\n", 0, text.rindex("-", 0, item.start_mark.index)) + 1
        comments = [*_comments_in(text, item), *re.findall("#.*", text[_end_of(item) : end])]
    lines = [*comments, *(f"- {entry}" for entry in written)]
    return (text + "\n")[:start] + "".join(f"{indent}{line}\n" for line in lines) + text[end + 1 :]


def _comments_in(text: str, node: yaml.Node) -> Iterator[str]:
    """They lie between the tokens."""
    start, end = node.start_mark.index, _end_of(node)
    for token in yaml.scan(text, yaml.BaseLoader):
        if start <= token.start_mark.index <= end:
            yield from re.findall("#.*", text[start : token.start_mark.index])
            start = token.end_mark.index


def _edited(text: str, node: yaml.Node | None, keys: Sequence[str], written: str) -> str:
    if not isinstance(node, yaml.MappingNode):
        return "\n".join([*text.splitlines(), _entry(keys, written), ""])
    for key, value in node.value:
        if key.value.casefold() == keys[0].casefold():
            if keys[1:] and isinstance(value, yaml.MappingNode):
                return _edited(text, value, keys[1:], written)
            before, after = text[: key.end_mark.index], text[_end_of(value) :]
            return f"{before}: {_nested(keys[1:], written)}{after}"
    entry = _entry(keys, written)
    if node.flow_style:
        at = text.index("{", node.start_mark.index) + 1
        return f"{text[:at]}{entry}{', ' * bool(node.value)}{text[at:]}"
    at = (text + "\n").index("\n", _end_of(node))
    return f"{text[:at]}\n{' ' * node.value[0][0].start_mark.column}{entry}{text[at:]}"


def _end_of(node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it, which belong to the next key."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end_of(last[1] if isinstance(last, tuple) else last)
    is_block_text = isinstance(node, yaml.ScalarNode) and node.style in ("|", ">")
    return int(node.end_mark.index) - is_block_text


def _nested(keys: Sequence[str], written: str) -> str:
    return f"{{{_entry(keys, written)}}}" if keys else written


def _entry(keys: Sequence[str], written: str) -> str:
    key = keys[0] if re.fullmatch(r"\w[\w-]*", keys[0]) else json.dumps(keys[0], ensure_ascii=False)
    return f"{key}: {_nested(keys[1:], written)}"


def _read(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)


def _set(data: Any, keys: Sequence[str], value: Any) -> Any:
    if not keys:
        return value
    entries = data if isinstance(data, dict) else {}
    key = next((own for own in entries if own.casefold() == keys[0].casefold()), keys[0])
    return entries | {key: _set(entries.get(key), keys[1:], value)}

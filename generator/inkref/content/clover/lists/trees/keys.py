"""Decides which keys of a mapping, or which named lists of a program, lead to keywords."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from inkref.content.clover.lists.reading import Reading, names_of
from inkref.content.clover.lists.roles import (
    Role,
    heading_of,
    is_plainly_keyword,
    reads_as_title,
    role_of,
)
from inkref.content.clover.lists.strays import are_workings
from inkref.files.nodes import Node
from inkref.problems import quoted

_ASIDE = (Role.NOTE, Role.TRANSLATION, Role.LANGUAGE)


def chosen_keys(lists: Mapping[str, Node], reading: Reading) -> list[str]:
    if named := _named_by_the_user(lists, reading):
        return named
    # A mapping under “categories” may hold the keywords, and a plain list of tags does not.
    open_keys = [k for k, v in lists.items() if role_of(k) not in _ASIDE or v.is_nested]
    languages = {key: heading_of(key).language for key in open_keys if heading_of(key).language}
    if len(set(languages.values())) > 1 and 2 * len(languages) > len(open_keys):
        return _one_language(languages, lists, reading)
    plain = [key for key in open_keys if is_plainly_keyword(key) or role_of(key) == Role.KEYWORD]
    if not any(map(is_plainly_keyword, plain)):
        if longest := _longest_aside(lists, open_keys):
            _question_others([longest], open_keys, lists, reading)
        return open_keys or list(lists)
    _question_others([k for k in open_keys if role_of(k) not in _ASIDE], plain, lists, reading)
    return plain


def program_lists(program: Node, reading: Reading) -> Node:
    """The program with only those of its named lists that hold keywords."""
    if not isinstance(program.value, dict) or reading.choices.columns:
        return program
    lists = program.value
    wordy = [key for key in lists if not _is_workings(key, lists[key])] or list(lists)
    named = [key for key in wordy if _names_words(key)]
    if named and not any(heading_of(key).language for key in wordy):
        kept = [key for key in wordy if key in named or role_of(key) == Role.GROUP]
        _question_others([k for k in wordy if role_of(k) not in _ASIDE], kept, lists, reading)
    elif longest := _longest_aside(lists, [k for k in wordy if role_of(k) not in _ASIDE]):
        kept = [longest]
        _question_others(wordy, kept, lists, reading)
    else:
        kept = wordy
        _question_unnamed(kept, lists, reading)
    reading.left_out += (quoted(key) for key in lists if key not in kept)
    return replace(program, value={key: lists[key] for key in kept})


def _is_workings(key: str, node: Node) -> bool:
    if key.startswith("__"):
        return True
    if _names_words(key) or isinstance(node.value, str) or node.is_nested:
        return False
    return are_workings([str(item.value) for item in node.children])


def _names_words(key: str) -> bool:
    """As “CHARADES_WORDS” does, and “tabooWords” does not."""
    role = role_of(key)
    return role == Role.KEYWORD or (role == Role.UNKNOWN and reads_as_title(key))


def _named_by_the_user(lists: Mapping[str, Node], reading: Reading) -> list[str]:
    wanted = {name.casefold() for name in reading.choices.columns}
    named = [key for key in lists if key.casefold() in wanted]
    if named:
        reading.used_columns = True
        used = set(map(str.casefold, named))
        rest = [name for name in reading.choices.columns if name.casefold() not in used]
        reading.choices = replace(reading.choices, columns=rest)
    return named


def _question_others(
    keys: Sequence[str], taken: Sequence[str], lists: Mapping[str, Node], reading: Reading
) -> None:
    for key in keys:
        if key not in taken:
            message = f"{quoted(key)} is left out, as the keywords are under {quoted(taken[0])}"
            remedy = f"To print both, add --column {taken[0]} --column {key}."
            reading.problems.warn("part-left-out", message, lists[key].key_spot, remedy)


def _question_unnamed(keys: Sequence[str], lists: Mapping[str, Node], reading: Reading) -> None:
    """Nothing tells `teams = ["red", "blue"]` from a short list of keywords."""
    taken = [k for k in keys if role_of(k) not in _ASIDE and not isinstance(lists[k].value, str)]
    unknown = [key for key in taken if role_of(key) == Role.UNKNOWN]
    if len(taken) > 1 and unknown:
        longest = max(keys, key=lambda key: len(lists[key].value))
        remedy = f"If only some are, name each with --column, such as --column {longest}."
        spot = lists[unknown[0]].key_spot
        reading.doubts_columns(f"{names_of(taken)} are all taken as keywords", spot, remedy)


def _longest_aside(lists: Mapping[str, Node], taken: Sequence[str]) -> str:
    """“Deck” or “topics” is mostly a note on the keywords, but not when it is the longest list."""
    sizes = {key: len(node.value) for key, node in lists.items() if isinstance(node.value, list)}
    if not taken or any(key not in sizes or lists[key].is_nested for key in taken):
        return ""
    longest = max(sizes, key=sizes.__getitem__)
    is_most = sizes[longest] > sum(sizes[key] for key in taken)
    return longest if is_most and role_of(longest) == Role.NOTE else ""


def _one_language(
    languages: Mapping[str, str], lists: Mapping[str, Node], reading: Reading
) -> list[str]:
    chosen = reading.of_one_language(languages)
    if reading.choices.language not in languages.values():
        other = next(key for key in languages if key not in chosen)
        message = f"this file has lists in several languages, and only {names_of(chosen)} is read"
        remedy = f"Choose one with --language, such as --language {languages[other]}."
        reading.problems.warn("languages-several", message, lists[chosen[0]].key_spot, remedy)
    return chosen

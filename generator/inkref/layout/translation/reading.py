"""Reads a language's file of texts, and reports what a run found lacking in it."""

import re
from collections.abc import Callable, Collection
from pathlib import Path

from inkref.files.folders import Folder, stray
from inkref.files.nodes import Keys, Node
from inkref.languages import ENGLISH, NAMES
from inkref.layout.translation.phrases import PLACEHOLDER, SourcedText, placeholders
from inkref.layout.translation.plurals import FORMS, numbers_by_form
from inkref.layout.translation.translation import Entry, Translation, key_of
from inkref.layout.translation.typed_yaml import read_typed_yaml, typed_text
from inkref.problems import Problems, Spot, closest, counted, quoted, refusal, suggest

TEXTS = "texts"
DIRECTIONS = ("left-to-right", "right-to-left")
MAX_TEXTS = 10_000

_KEYS = Keys("a translation", TEXTS, "format language direction")
_WRITTEN_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


def texts_path(content: Path, language: str) -> Path:
    return content / "languages" / language / f"{TEXTS}.yaml"


def texts_role(language: str) -> str:
    """For a file of texts that is named to a Folder."""
    return f"{TEXTS}-{language}"


def own_languages(
    content: Folder, is_read: Callable[[Path], bool], problems: Problems
) -> list[str]:
    """Those that the user has a file for. YAML files among them that nothing reads are reported."""
    if content.own is None:
        return []
    files = [p for p in sorted(content.own.glob("languages/**/*.y*ml")) if p.name[0] not in ".~#"]
    codes = {path.parent.name for path in files if re.fullmatch("[a-z]{2,3}", path.parent.name)}
    read = {path: code for code in sorted(codes) for path in own_texts(content, code)}
    for path in files:
        if path not in read and not (path.parent.name in codes and is_read(path)):
            remedy = f"A translation is languages/CODE/{TEXTS}.yaml, with a code such as it or pl."
            problems.add(stray(path, remedy))
    return list(dict.fromkeys(read.values()))


def own_texts(content: Folder, language: str) -> list[Path]:
    """The user's files for this language."""
    named = [path for role, path in content.named if role == texts_role(language)]
    folder = content.own and texts_path(content.own, language).parent
    if folder is None or not folder.is_dir():
        return named
    return named or [path for role, path in Folder(folder, folder).own_yaml() if role == TEXTS]


def load_translation(language: str, content: Folder, problems: Problems) -> Translation:
    """The user's texts, laid over any that come with inkref."""
    language = language or ENGLISH
    shipped = texts_path(content.built_in, language)
    right_to_left = language in _WRITTEN_RIGHT_TO_LEFT
    entries: dict[str, Entry] = {}
    for path in [*[shipped] * shipped.is_file(), *own_texts(content, language)]:
        keys = _keys(path, problems)
        if "language" in keys and keys["language"].language() != language:
            message = (
                f"this file says {quoted(keys['language'].text())}, in the folder of {language}"
            )
            problems.error(
                "language-mismatch",
                message,
                keys["language"].spot,
                f"Write “language: {language}”.",
            )
        if "direction" in keys:
            right_to_left = keys["direction"].choice(DIRECTIONS, "a direction") == DIRECTIONS[1]
        for key, entry in _entries(keys[TEXTS], language, problems).items():
            if entry.wordings or entry.is_faulty or not (key in entries and entries[key].wordings):
                entries[key] = entry
    return Translation(language, right_to_left, entries)


def report_lacking(translation: Translation, content: Folder, problems: Problems) -> None:
    """One warning for all the texts that were wanted in this language, and print in English."""
    code, lacking, entries = translation.language, translation.lacking, translation.entries
    if code == ENGLISH or not lacking:
        return
    own = own_texts(content, code)
    places = [entries[key].english.spot for key in lacking if key in entries]
    waiting = [spot for spot in places if spot and spot.file in list(map(str, own))]
    spot = Spot(str(own[-1] if own else texts_path(content.own or Path("content"), code)))
    project = content.own.parent if content.own and content.own.name == "content" else Path()
    init = f"inkref init {f'{project} ' * (project != Path())}--language {code}"
    if not own:
        remedy = f"“{init}” writes a file for you to fill in."
    elif len(waiting) < len(lacking):
        remedy = f"“{init} --update” adds those that this file lacks."
    else:
        remedy = "Write each translation between the empty quotes under its English."
        spot = min(waiting, key=lambda each: each.line or 0)
    if not spot.line:
        remedy = f"The first is {quoted(next(iter(lacking.values())).english)}.\n{remedy}"
    prints = "it prints" if len(lacking) == 1 else "they print"
    message = (
        f"{counted(len(lacking), 'text is', 'texts are')} not translated into "
        f"{NAMES.get(code, quoted(code))} yet, so {prints} in English"
    )
    problems.warn("translation-lacking", message, spot, remedy)


def report_unused(
    translation: Translation, printed: Collection[str], content: Folder, problems: Problems
) -> None:
    """One warning for the texts in the user's file that are none of the `printed` ones."""
    own = list(map(str, own_texts(content, translation.language)))
    unused = [
        entry.english
        for key, entry in translation.entries.items()
        if key not in printed and (entry.english.spot or Spot()).file in own
    ]
    if unused:
        remedy = "Leave the English as it was written, or delete the text."
        if match := closest(unused[0].text, printed):
            remedy = f"Did you mean {quoted(match)}? {remedy}"
        for each in unused:
            message = f"no kit prints the text {quoted(each.text)}"
            problems.warn("translation-unused", message, each.spot, remedy, cause=own[-1])


def _keys(path: Path, problems: Problems) -> dict[str, Node]:
    node = read_typed_yaml(path, problems)
    if TEXTS not in map(str.casefold, node.entries()):  # Or each text would be an unknown key.
        remedy = f"Put the line “{TEXTS}:” above them, and indent them by two spaces."
        raise node.refusal("file-empty", "this file has no texts that inkref can find", remedy)
    return node.fields(_KEYS, problems)


def _entries(texts: Node, language: str, problems: Problems) -> dict[str, Entry]:
    if len(texts.entries()) > MAX_TEXTS:
        raise texts.refusal(
            "over-limit", f"this file has more than {MAX_TEXTS:,} texts", "Shorten it."
        )
    entries: dict[str, Entry] = {}
    for written, node in texts.entries().items():
        english, key = SourcedText(written, node.key_spot), key_of(written)
        if key in entries:
            first = entries[key].english.spot or Spot()
            message = f"{quoted(written)} is given twice, here and on line {first.line}"
            problems.error("key-repeated", message, node.key_spot, "Keep one.")
            continue
        entries[key] = Entry(english, {}, is_faulty=True)
        with problems.collecting():
            entries[key] = Entry(english, _wordings(written, node, language))
    return entries


def _wordings(english: str, node: Node, language: str) -> dict[str, SourcedText]:
    if not (isinstance(node.value, dict) and "count" in placeholders(english)):
        wording = _wording(english, node)
        return {"other": wording} if wording.text else {}
    numbers = numbers_by_form(language)
    wordings = {}
    for written, form_node in node.value.items():
        form = written.casefold()
        if form not in (*numbers, "other") and not re.fullmatch("0|[1-9][0-9]*", form):
            problem = "that this language does not have" if form in FORMS else "of no known name"
            message = f"{quoted(written)} is a plural form {problem}"
            raise refusal("translation-plural", message, form_node.key_spot, suggest(form, numbers))
        # A form for one number alone may spell it out, as in “a page”.
        is_for_one_number = form.isdigit() or len(set(numbers.get(form, ())) - {0}) <= 1
        optional = ["count"] * (is_for_one_number and form != "other")
        # A form that is left empty is kept, so that “other” does not stand in for it unnoticed.
        wordings[form] = _wording(english, form_node, optional)
    return wordings if any(wording.text for wording in wordings.values()) else {}


def _wording(english: str, node: Node, optional: Collection[str] = ()) -> SourcedText:
    text = typed_text(node, english)
    if not text:
        return SourcedText("")
    if fault := _placeholder_fault(english, text, optional):
        keep = "Keep what is in braces as it is in the English: inkref fills it in."
        raise node.refusal("translation-placeholder", fault, keep)
    return SourcedText(text, node.spot)


def _placeholder_fault(english: str, text: str, optional: Collection[str]) -> str | None:
    wanted, used = placeholders(english), placeholders(text)
    for name in used:
        if name not in wanted:
            choices = " and ".join(f"{{{each}}}" for each in dict.fromkeys(wanted)) or "none"
            return f"{quoted(f'{{{name}}}')} is not a placeholder of this text, which has {choices}"
    for name in wanted:
        if name not in used and name not in optional:
            return f"this translation leaves out {quoted(f'{{{name}}}')}"
    if _has_lone_brace(text) and not _has_lone_brace(english):
        return "a brace in this translation has no partner"
    return None


def _has_lone_brace(text: str) -> bool:
    return bool({"{", "}"} & set(PLACEHOLDER.sub("", text)))

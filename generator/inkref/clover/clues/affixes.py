"""How English builds one word on another. The lists are model-written."""

# ruff: noqa: SIM905

import re
from collections.abc import Iterator

INFLECTIONS = frozenset(["s", "es", "'s", "ed", "ing", "est"])
# These seldom end a word by accident.
PLAIN_SUFFIXES = frozenset(["ness", "less", "ful", "like", "hood", "ly", "able", "ish"])
_SHORT_BASE_SUFFIXES = frozenset(["er", "y", "ie", "ery", "ist", "en", "dom", "ward"])
_LONG_BASE_SUFFIXES = """
    age al an ance ancy ant ar arian ary ate ation ative atic atory cy ee eer ence ency ent eous ern
    ese esque ess et ette ial ian ible ic ical ically ier ify ine ion ious ise ism istic ite ition
    itive ity ive ize let ling ment or ory ous ry ship some ster th ty ual uous ure wards wise
    """.split()

# An ending of the longer word, and what the shorter one has in its place.
_CHANGED_ENDINGS = """
    ves:f ves:fe ying:ie ly:le ility:le ably:able ibly:ible ance:ant ence:ent ancy:ant ency:ent
    sion:d sion:de sion:t sive:d sive:de ssion:t ssive:t ption:be ption:e ception:ceive ction:ce
    ication:y ation:ate ator:ate able:ate acy:ate ant:ate ist:y ize:y ise:y ic:y ical:y ify:ity
    ism:ist etic:y tic:sis tial:ce cial:ce tist:ce tific:ce ief:ieve ular:le ution:ve iety:ious
    ity:ous osity:ous ious:ion ic:o ian:y ist:o ical:ic ial:y ous:y ice:e anation:ain ative:e
    ress:er ress:or
    """.split()

# Prefixes, by the shortest word that they can be trusted on.
_PREFIXES = {
    3: """un non over under out mid up down off on super mis fore anti semi multi micro mini auto
        bio eco cyber ultra hyper mega self re inter""",
    4: "dis pre in im ir il en em a sub co trans counter post tele de tri bi geo astro neuro",
    5: "pro hetero homo mono poly extra intra neo pseudo macro mal para hydro electro thermo aero",
}
_PREFIX_LENGTHS = {prefix: n for n, prefixes in _PREFIXES.items() for prefix in prefixes.split()}
_SUFFIX_LENGTHS = {
    **dict.fromkeys(_LONG_BASE_SUFFIXES, 4),
    **dict.fromkeys(INFLECTIONS | PLAIN_SUFFIXES | _SHORT_BASE_SUFFIXES, 3),
}
_REPLACEMENTS: dict[str, list[str]] = {}
for _ending, _replacement in (change.split(":") for change in _CHANGED_ENDINGS):
    _REPLACEMENTS.setdefault(_ending, []).append(_replacement)

_LONGEST_AFFIX = 7
# One short syllable doubles its last letter: “hopping” is from hop, and “hoping” is not.
_WOULD_DOUBLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def is_suffix(text: str) -> bool:
    """Whether English words end in this, as they do in “ness” and “ology”."""
    return text in _SUFFIX_LENGTHS or text.endswith(("tion", "logy", "phobia", "phile", "cracy"))


def without_suffix(word: str) -> Iterator[tuple[str, str]]:
    """Each spelling that could be the word's base, with the suffix. Most are not words."""
    for cut in range(max(2, len(word) - _LONGEST_AFFIX), len(word)):
        front, suffix = word[:cut], word[cut:]
        if shortest := _SUFFIX_LENGTHS.get(suffix):
            yield from ((b, suffix) for b in _respelled(front, suffix) if len(b) >= shortest)
        for replacement in _REPLACEMENTS.get(suffix, ()):
            if cut >= 3:
                yield front + replacement, f"{suffix}:{replacement}"


def without_prefix(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(1, min(len(word), _LONGEST_AFFIX + 1)):
        if len(word) - cut >= _PREFIX_LENGTHS.get(word[:cut], len(word)):
            yield word[cut:], word[:cut]


def _respelled(front: str, suffix: str) -> Iterator[str]:
    """Undo the spelling changes that adding the suffix brings."""
    if front.endswith("i") and suffix != "s":
        yield front[:-1] + "y"
    if suffix[0] not in "aeiouy":
        if suffix != "s" or not front.endswith("s"):
            yield front
        return
    if suffix == "es":
        if front.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield front
        return
    if not front.endswith("e") or len(front) > 3:  # “Agreed” is from agree; “feed” is not from fee.
        yield front + "e"
    if not _WOULD_DOUBLE.fullmatch(front):
        yield front
    if front[-1] == front[-2] and front[-1] not in "aeiou":
        yield front[:-1]

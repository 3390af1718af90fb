"""Notices what came with a list and is hardly a keyword: links, credits, a program's texts."""

import re
from collections.abc import Sequence

from inkref.content.clover.lists.cells import most, sample
from inkref.content.clover.lists.keyword import Keyword
from inkref.problems import Problems, counted, quoted

_STRAY = re.compile(
    r"""
      ://  | \w@\w+\.\w                                 # a link or an address
    | ^(?:copyright\ |©\ ?|\(c\)\ ).*\d | rights\ reserved
    | ^page\ \d+\ ?(?:of|/)\ ?\d+$
    | &(?:[a-z]{2,8}|\#\d+);                            # HTML's way to write a sign
    | <br\ ?/?> | </\w+> | <!--                         # HTML's tags
    | (?-i:\\(?:[\da-z'"&]|N\{))                        # a program's way to write a sign
    | ^[\[\]{}]$                                        # a bracket from around the list
    | \w\ ?\|\ ?\w | \w;\w | ^[^\W\d]+(?:/[^\W\d]+){2,}$  # several, run together
    | ^[(\[][^\W\d][^)\]]+$ | ^[^(\[]+[^\W\d]{2}[)\]]$  # half of a pair of brackets
    | \\[a-z]+\{                                        # a typesetter's command
    | ^(?:total|count|sum):?\ \d+(?:\ words)?$
    | \S\ (?:\#|//)\ \S | ^;\ | ^\#\w+:\w               # some other program's comment
    | ^\#[\da-f]{6}$                                    # a colour
    | (?-i:^[a-z]+/[A-Z]+$)                             # a spelling dictionary's flags
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORKINGS = re.compile(
    r"""
      \#[\da-f]{3,8} | (?:rgb|hsl)a?\(.* | \S*://\S* | \.{0,2}/\S+
    | \S+\.(?:mp3|wav|ogg|svg|css|js|json|html|txt|csv|py)
    | .*(?:[{}<>|]|%[sd]).* | .*\ .*[.!?:…]            # a template, a drawing or a message
    | [ -~]                                             # a key of the keyboard
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_PROGRAM_TEXT = re.compile(r"""</|/>|[({\[=] ?["']|["'] ?[)}\];]""")
_SAMPLE = 200


def report_strays(keywords: Sequence[Keyword], problems: Problems) -> None:
    """A file of a kind that no reader knows must not pass as a list of odd words."""
    odd = [keyword for keyword in keywords[:_SAMPLE] if _PROGRAM_TEXT.search(keyword.text)]
    if len(odd) > 2 and 3 * len(odd) >= len(keywords[:_SAMPLE]):
        message = (
            f"{quoted(odd[0].text)} and others look like parts of a program, not like keywords"
        )
        remedy = "They print as they stand. Copy the words into a plain list, one on each line."
        problems.warn("keyword-stray", message, odd[0].spot, remedy)
        return
    strays = [k for k in keywords if not k.text.isalpha() and _STRAY.search(k.text)]
    if strays:
        others = f", like {counted(len(strays) - 1, 'other')}" if len(strays) > 1 else ""
        problems.warn(
            "keyword-stray",
            f"{quoted(strays[0].text)} does not look like a keyword, but prints as one{others}",
            strays[0].spot,
            "Remove it, or leave only the keyword. In a text file, “# ” in front makes a comment.",
        )


def are_workings(texts: Sequence[str]) -> bool:
    """Whether these are a program's colours, files, messages or drawings."""
    return most([_WORKINGS.fullmatch(text) for text in sample(texts)], 0.6)

"""The rules of So Clover!

>>> check_clue("sunny", "Sun", "Sand").verdict == "forbidden"
True
"""

from inkref.clover.clues import Ruling, Verdict, check_clue

__all__ = ["Ruling", "Verdict", "check_clue"]

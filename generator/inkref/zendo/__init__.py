"""The rules of VogonZendo: what a summary means, and how a game goes."""

from inkref.zendo.board import Board, Play
from inkref.zendo.house import HouseRules
from inkref.zendo.parser import AmbiguousSummaryError
from inkref.zendo.summary import Summary

__all__ = ["AmbiguousSummaryError", "Board", "HouseRules", "Play", "Summary"]

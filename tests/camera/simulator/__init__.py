"""Simulated photographs of VogonZendo, from a seed. They know only the exported pictures.

    kit = Kit.exported(folder)
    things = tidy_tree(Summary.parse("not (Red Adjacent to Blue)").tree, kit, chance)
    jpeg = photograph(things, chance, megapixels=1)

A place on the table is a complex number of millimetres, with y towards the player.
"""

from tests.camera.simulator.camera import photograph
from tests.camera.simulator.kit import Kit, Thing, beside, moved
from tests.camera.simulator.laying import board_with, covered, tidy_tree, tree_by_eye, with_spares

__all__ = [
    "Kit",
    "Thing",
    "beside",
    "board_with",
    "covered",
    "moved",
    "photograph",
    "tidy_tree",
    "tree_by_eye",
    "with_spares",
]

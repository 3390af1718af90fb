"""The assignment problem, by the Hungarian method. It is all that would be needed of SciPy."""

import numpy as np

from inkref.photo.plane import Values


def cheapest_matching(costs: Values, unmatched: float) -> dict[int, int]:
    """A different column for each row, at the least total cost. A row may pay to have none."""
    rows, real = costs.shape
    costs = np.hstack([np.minimum(costs, unmatched + 1), np.full((rows, rows), unmatched)])
    start = columns = real + rows
    owner = np.full(columns + 1, -1)
    row_price, column_price = np.zeros(rows), np.zeros(columns + 1)
    for row in range(rows):
        owner[start], column = row, start
        least, came_from = np.full(columns, np.inf), np.zeros(columns, int)
        reached = np.zeros(columns + 1, bool)
        while owner[column] >= 0:
            reached[column] = True
            reduced = costs[owner[column]] - row_price[owner[column]] - column_price[:-1]
            better = ~reached[:-1] & (reduced < least)
            least[better], came_from[better] = reduced[better], column
            column = int(np.where(reached[:-1], np.inf, least).argmin())
            step = least[column]
            row_price[owner[reached]] += step
            column_price[reached] -= step
            least -= step
        while column != start:
            owner[column], column = owner[came_from[column]], came_from[column]
    return {int(row): column for column, row in enumerate(owner[:real]) if row >= 0}

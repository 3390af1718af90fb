"""Finds stamps and patterns in a photograph, and where they lie on the table. It knows no game.

A point is a complex number, with x to the right and y down. This needs the extra `camera`.
"""

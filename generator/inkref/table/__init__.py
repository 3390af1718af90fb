"""The referee in a browser.

`server` listens, `guards` admits and `routes` answers. A `Sitting` is one saved game with its
undo history and its seats; `zendo` and `clover` each supply the `Match` that it drives.
The pages are in `web/`.
"""

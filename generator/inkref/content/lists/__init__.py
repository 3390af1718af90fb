"""A reader for each format that a keyword list can be saved in."""

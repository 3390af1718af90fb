"""Bots and reports that try a card list before anyone prints it."""

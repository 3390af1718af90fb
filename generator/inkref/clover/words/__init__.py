"""What the clue check knows about words: which exist, and which are of one family."""

"""Making cards in the browser, over the same readers, checks and boxes as the commands."""

"""So Clover! at the table."""

"""What a So Clover! keyword list is like, and how it fared in recorded games."""

"""Files that people write, read into typed values that remember their file and line."""

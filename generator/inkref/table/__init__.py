"""The referee in a browser, and its saved games."""

"""Bots play VogonZendo through the referee, and their games become figures."""

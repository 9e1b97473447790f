"""Exact counts of games and solutions, a level of positions at a time."""

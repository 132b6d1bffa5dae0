"""The Scores page: a scorekeeper for the boxed game."""

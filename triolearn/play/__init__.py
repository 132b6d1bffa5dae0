"""A match or a puzzle in progress: it takes the board's messages, and gives the screen to show. No UI library."""

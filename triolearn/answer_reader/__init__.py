"""The one reader of typed answers, for lessons and puzzles. It turns text into values, and knows no lesson."""

"""The things to move, and the still pictures: one file to a lesson."""

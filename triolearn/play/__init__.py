"""What is done on the board: messages in, screens out, and no UI library. What they all share lies here."""

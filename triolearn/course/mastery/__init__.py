"""What a student has done in each skill of `practice`, and what to ask next."""

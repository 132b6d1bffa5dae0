"""A match on one device: whose hand shows, the bots' moves, the coach's hints and the results."""

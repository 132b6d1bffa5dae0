"""Going through a finished round with the coach."""

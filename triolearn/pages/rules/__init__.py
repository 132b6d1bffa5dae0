"""The Rules page, and the house rules form."""

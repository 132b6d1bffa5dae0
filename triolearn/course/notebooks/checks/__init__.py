"""A file for each notebook, with its `TASKS` in order. Their hints are in English, as the notebooks are."""

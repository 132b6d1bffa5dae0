"""The sandbox: a free table, and open challenges on it."""

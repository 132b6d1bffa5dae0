"""The Assign tab, part by part. It draws a `Draft`, and decides nothing."""

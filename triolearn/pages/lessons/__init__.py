"""The list of lessons, and a lesson wherever it is shown."""

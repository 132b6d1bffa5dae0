"""The Explore page, and a lesson wherever it is shown."""

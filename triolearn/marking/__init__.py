"""Marking the notebooks that students hand in: find them, run each in a kernel, and write marks and feedback."""

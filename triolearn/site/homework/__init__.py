"""Homework in the browser edition, from a link, a file or a SCORM package."""

"""Writing the browser edition's files. None of this runs in the browser."""

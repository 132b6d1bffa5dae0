"""What a notebook shows of a value that is more than one picture. `engine/pictures.py` is the way in."""

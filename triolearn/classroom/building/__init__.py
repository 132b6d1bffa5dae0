"""A piece of work while the teacher is building it. The desk only draws this."""

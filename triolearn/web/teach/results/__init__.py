"""Seeing and marking the class's work: the Marking, Skills and Results tabs, and parts of Live and the projector."""

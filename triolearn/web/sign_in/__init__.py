"""Teach is for teachers: their code, the form that asks for it, and the launcher's way round the form."""

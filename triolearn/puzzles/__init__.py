"""Puzzles. An answer is played through the engine, and never compared with a stored one."""

from triolearn.puzzles.pack import load_pack

__all__ = ["load_pack"]

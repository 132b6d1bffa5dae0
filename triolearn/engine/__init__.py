"""The rules of Tri-ominos, each written once. Standard library only; no I/O and no prose."""

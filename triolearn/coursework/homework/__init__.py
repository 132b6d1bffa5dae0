"""Work that is done away from the class: how it travels, and how its answers come back. docs/homework.md."""

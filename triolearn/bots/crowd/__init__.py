"""How `expert` plays at a table of three or four: it counts tiles, and judges a position by what it has learned."""

"""One scene of tiles, as SVG, as a matplotlib figure or in words; and the scripts of `frontend/`, joined."""

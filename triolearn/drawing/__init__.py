"""One scene of tiles, shown as SVG, as a matplotlib figure, or on the interactive board."""

"""A tournament's shares as bars, with their intervals."""

from base64 import b64encode
from html import escape

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter

from triolearn.bots.standings import Standings
from triolearn.drawing import look
from triolearn.drawing.figure import Picture, as_axes
from triolearn.text import _, written_percent


def plot_on(ax: Axes, standings: Standings) -> Axes:
    places, shares = range(len(standings.names)), standings.shares
    lows, highs = zip(*standings.intervals, strict=True)
    as_axes(ax).barh(places, shares, 0.6, color=look.NUMBER_COLOURS[1 : len(places) + 1])
    reach = [[max(0, share - low) for share, low in zip(shares, lows, strict=True)]]
    reach += [[max(0, high - share) for share, high in zip(shares, highs, strict=True)]]
    ax.errorbar(shares, places, xerr=reach, fmt="o", color=look.INK, capsize=5, clip_on=False)
    ax.axvline(1 / len(places), color=look.MID_GREY, linestyle="--")
    ax.set_yticks(places, standings.names, parse_math=False)
    ax.set(xlim=(0, 1), ylim=(len(places) - 0.5, -0.5), xlabel=_caption())
    ax.xaxis.set_major_formatter(FuncFormatter(lambda share, _at: written_percent(share, places=0)))
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def plotted(standings: Standings) -> Picture:
    figure = Picture(figsize=(6, 1 + 0.5 * len(standings.names)), layout="constrained")
    plot_on(figure.add_subplot(), standings)
    return figure


def as_image(standings: Standings) -> str:
    png = b64encode(plotted(standings)._repr_png_()).decode()
    return f'<img src="data:image/png;base64,{png}" alt="{escape(_caption())}">'


def _caption() -> str:
    # Translators: under a bar chart. Keep the line break.
    return _("Share of wins, with 95% intervals.\nThe dashed line is an equal share.")

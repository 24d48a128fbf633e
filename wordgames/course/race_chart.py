"""A bar chart of win rates, as text and as HTML.

The HTML is a table with a bar in each cell. Unlike a picture, that shows in a notebook that is
not trusted, follows a dark theme, and can be read aloud. Each bar has its name and its figure.
"""

from dataclasses import dataclass
from html import escape

CAPTION = "Win rate by word length"
BAR_LENGTH = 10  # characters
BLOCK = "█"

# Colour-blind readers can tell these apart, and each is clear on white and on black.
_COLOURS = ("#009e73", "#d97706", "#2f86d6")
_CELL = "text-align:{0};vertical-align:middle;white-space:nowrap;padding:.2em .6em;max-width:none"
_TRACK = "display:inline-block;vertical-align:middle;width:10em;background-color:#88888830"
_BAR = "display:block;overflow:hidden;height:1.1em;width:{0:.1%};color:{1};background-color:{1}"


@dataclass(frozen=True)
class Score:
    """So many wins in so many games."""

    wins: int
    games: int

    @property
    def rate(self) -> float:
        """The share of the games that was won, from 0 to 1."""
        return self.wins / self.games

    @property
    def blocks(self) -> int:
        """The length of the bar. It is rounded down, so only a clean sweep fills it."""
        return BAR_LENGTH * self.wins // self.games


Table = dict[str, dict[str, Score]]  # the label of a row, then the name of a racer


def chart_text(table: Table) -> str:
    """Return the chart in plain ASCII, which any terminal can print."""
    racers = next(iter(table.values()))
    width = len(_text_bar(Score(1, 1)))
    lines = [CAPTION, "Letters  Words" + "".join(f"   {racer:{width}}" for racer in racers)]
    for label, scores in table.items():
        bars = "".join(f"   {_text_bar(score)}" for score in scores.values())
        lines.append(f"{label:>7} {_games(scores):>6}{bars}")
    return "\n".join(line.rstrip() for line in lines)


def _text_bar(score: Score) -> str:
    return f"{'#' * score.blocks:.<{BAR_LENGTH}} {score.rate:6.1%}"


def chart_html(table: Table) -> str:
    """Return the chart as an HTML table."""
    racers = next(iter(table.values()))
    head = _cell("th", "Letters") + _cell("th", "Words")
    head += "".join(_cell("th", escape(racer), "left") for racer in racers)
    body = "".join(_html_row(label, scores) for label, scores in table.items())
    return (
        f'<p style="margin:.8em 0 .2em"><strong>{CAPTION}</strong></p>'
        '<table style="margin:0;font-size:inherit;table-layout:auto">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )


def _html_row(label: str, scores: dict[str, Score]) -> str:
    # Counting from the end keeps each racer's colour when the first one is missing.
    colours = _COLOURS[-len(scores) :]
    bars = map(_html_bar, scores.values(), colours)
    cells = _cell("th", escape(label)) + _cell("td", _games(scores)) + "".join(bars)
    return f'<tr style="background:none">{cells}</tr>'


def _html_bar(score: Score, colour: str) -> str:
    # The blocks have the colour of the bar. They are the bar on a page that drops all styles.
    filled = f'<span style="{_BAR.format(score.rate, colour)}">{BLOCK * score.blocks}</span>'
    track = f'<span aria-hidden="true" style="{_TRACK}">{filled}</span>'
    return _cell("td", f"{track} {score.rate:.1%}", "left")


def _cell(tag: str, html: str, align: str = "right") -> str:
    return f'<{tag} style="{_CELL.format(align)}">{html}</{tag}>'


def _games(scores: dict[str, Score]) -> str:
    return f"{next(iter(scores.values())).games:,}"

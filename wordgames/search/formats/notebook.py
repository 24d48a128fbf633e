"""A puzzle as the value of a notebook cell. Neither form says where a word is."""

from html import escape

from wordgames.search import messages
from wordgames.search.grid import WordGrid

# No colour is set, so the text follows a light or a dark theme. The styles are inline because
# a notebook that is not trusted loses its <style> elements.
_TABLE = "border-collapse: separate; border-radius: 6px; padding: 4px; margin: 0"
_CELL = "padding: 0; width: 1.7em; height: 1.7em; text-align: center; font-size: 15px"
_LIST = "flex: 1 1 12em; max-width: 40em; column-gap: 2.5em; margin: 0"


def as_text(puzzle: WordGrid) -> str:
    """Return the title, the grid, and the words or their clues."""
    title = puzzle.title or messages.DEFAULT_TITLE
    parts = [title, str(puzzle), messages.still_to_find(puzzle, set(puzzle.words))]
    return "\n\n".join(filter(None, [*parts, messages.message_task(puzzle)]))


def as_html(puzzle: WordGrid) -> str:
    """Return the same as HTML, with the list beside the grid where there is room."""
    puzzle = messages.for_pupil(puzzle)
    rows = "".join(
        '<tr style="background: none">'
        + "".join(f'<td style="{_CELL}">{escape(letter)}</td>' for letter in row)
        + "</tr>"
        for row in puzzle.rows
    )
    items = "".join(f'<li dir="auto">{escape(prompt)}</li>' for prompt in messages.prompts(puzzle))
    tag, columns = ("ol", "22em") if messages.has_clues(puzzle) else ("ul", "9em 3")
    way = "rtl" if puzzle.right_to_left else "ltr"
    border = "none" if puzzle.is_shaped else "2px solid"
    return (
        # Without these classes, a clue with two dollar signs would be typeset as mathematics.
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<p><strong>{escape(puzzle.title or messages.DEFAULT_TITLE)}</strong><br>"
        f"{messages.instructions(puzzle)}</p>"
        '<div style="display: flex; flex-wrap: wrap; align-items: flex-start; gap: 1em">'
        f'<table dir="{way}" style="{_TABLE}; border: {border}">{rows}</table>'
        f'<{tag} dir="{way}" style="{_LIST}; columns: {columns}">{items}</{tag}>'
        "</div></div>"
    )

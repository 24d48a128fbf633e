"""A puzzle as a PDF: the pupils' pages first, then an answer key for each grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import cycle, product
from math import atan2, degrees, hypot
from os import PathLike

from reportlab.lib.colors import HexColor, black
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from wordgames.errors import WordGamesError
from wordgames.search import messages
from wordgames.search.formats.columns import LINE_SPACING, Columns, arrange, item_height, paginate
from wordgames.search.formats.typeface import REGULAR, Typeface, printable
from wordgames.search.grid import WordGrid
from wordgames.search.limits import some_of
from wordgames.search.methods import Cell
from wordgames.words.letters import grid_letters

PAGE_SIZES = {"a4": A4, "letter": LETTER}
MARGIN = 16 * mm
GAP = 6 * mm
FRAME = 2 * mm  # between the outer cells and the line round the grid
LARGEST_CELL, SMALLEST_CELL = 14 * mm, 2 * mm
# The smallest cell and list print to settle for, best first, to keep the list on the grid's page.
COMPROMISES = ((8 * mm, 11), (6 * mm, 10), (4.5 * mm, 9), (4.5 * mm, 8))
SHRINK = 0.85  # A grid whose cells are smaller than those anyway may shrink to this share.

TITLE_SIZES = (26, 22, 18, 14)
LIST_SIZES = (13, 12, 11, 10, 9, 8)
OVERLEAF_SIZE = 10  # for a list that needs several pages
NOTE_SIZE, NOTE_SPACING = 11, 16
LONGEST_TEXT = 500  # characters of a title or a clue: more could outgrow a page

LETTER_SIZE = 0.68  # of a cell
WIDEST_LETTER = 0.9  # of a cell
STROKE_WIDTH = 0.76  # of a cell
CAP_HEIGHT = 0.66  # of the font size
TICK_BOX = 0.7  # of the font size
THIN, THICK = 0.6, 1.2
ROUND_ENDS = 1

INK, GREY = HexColor("#1f3a5f"), HexColor("#606770")
FADED = HexColor("#8a9097")
# Pale strokes with a dark edge are still told apart when they are printed in black and white.
STROKES = [HexColor(code) for code in ("#ffd54f", "#81d4fa", "#a5d6a7", "#f8a5c2", "#c5b3f0")]
STROKE_OPACITY = 0.5


@dataclass(frozen=True)
class _Plan:
    """How a sheet is laid out. All the copies share it."""

    cell: float
    below: Columns | None  # the list, if it fits under the grid
    overleaf: list[Columns]  # the list's own pages, if it does not
    numbered: bool


def worksheet(puzzles: Sequence[WordGrid], paper: str, font: str | PathLike[str] | None) -> bytes:
    """Return the PDF of puzzles that hide the same words, each in its own grid."""
    first = puzzles[0]
    prompts, answers = messages.prompts(first), messages.answers(first)
    typeface = Typeface(font)
    _check_texts(first, [*prompts, *answers, first.title, first.message], typeface)
    book = _Book(PAGE_SIZES[paper], first, typeface)
    plans = {False: book.plan(prompts), True: book.plan(answers)}
    for is_key, plan in plans.items():
        for number, puzzle in enumerate(puzzles, start=1):
            label = f"Puzzle {number}" if len(puzzles) > 1 else ""
            book.add_sheet(puzzle, plan, label, is_key=is_key)
    return book.finish()


def _check_texts(puzzle: WordGrid, texts: list[str], typeface: Typeface) -> None:
    for text in texts:
        if len(text) > LONGEST_TEXT:
            raise WordGamesError(
                f"{some_of([text])} is too long for a worksheet. "
                f"Keep a title or clue under {LONGEST_TEXT} characters."
            )
    cells = sorted({letter for row in puzzle.rows for letter in row})
    typeface.check_printable([*texts, *cells])


class _Book:
    """The PDF while it is drawn. Heights count up from the foot of the page, in points."""

    def __init__(self, page_size: tuple[float, float], model: WordGrid, typeface: Typeface) -> None:
        self._model = model
        self._typeface = typeface
        self._mirrored = model.right_to_left
        self._width = page_size[0] - 2 * MARGIN
        self._top = page_size[1] - MARGIN
        # With invariant set the file holds no date, so the same puzzle gives the same bytes.
        self._pdf = Canvas(BytesIO(), page_size, invariant=True, initialFontName=REGULAR)
        title = printable(model.title) or messages.DEFAULT_TITLE
        self._pdf.setTitle(title)
        self._pdf.setAuthor("")
        self._pdf.setSubject("")
        self._pdf.setCreator("wordgames")
        fitting = (
            size for size in TITLE_SIZES if typeface.width(title, size, bold=True) <= self._width
        )
        self._title_size = next(fitting, TITLE_SIZES[-1])
        self._title = typeface.wrap(title, self._title_size, self._width, bold=True)
        title_height = len(self._title) * self._title_size * LINE_SPACING
        note_lines = max(len(self._notes(model, is_key=is_key)) for is_key in (False, True))
        notes_height = NOTE_SIZE + (note_lines - 1) * NOTE_SPACING
        self._body_top = self._top - NOTE_SIZE - GAP - title_height - notes_height - GAP

    def plan(self, texts: list[str]) -> _Plan:
        """Choose the largest print that keeps the list under a grid that is easy to read."""
        numbered, height = messages.has_clues(self._model), self._body_top - MARGIN
        alone = self._cell_size(height)
        if alone < SMALLEST_CELL:
            most = int((self._width - 2 * FRAME) / SMALLEST_CELL)
            raise WordGamesError(
                f"A {self._model.width}x{self._model.height} grid is too large to read on one "
                f"page. Use fewer words and at most --size {most}x{most}, or save it as .txt."
            )
        texts = [printable(text) for text in texts]
        options = [
            arrange(texts, self._typeface, size, self._width, numbered=numbered)
            for size in LIST_SIZES
        ]
        for least_cell, least_print in COMPROMISES:
            for columns in options:
                cell = self._cell_size(height - GAP - columns.height)
                wanted = max(min(least_cell, alone * SHRINK), SMALLEST_CELL)
                if cell >= wanted and columns.font_size >= least_print:
                    return _Plan(cell, columns, [], numbered)
        columns = next(
            each for each in options if each.height <= height or each.font_size == OVERLEAF_SIZE
        )
        return _Plan(alone, None, paginate(columns, height), numbered)

    def add_sheet(self, puzzle: WordGrid, plan: _Plan, label: str, *, is_key: bool) -> None:
        """Draw the pages of one grid, for the pupil or as its answer key."""
        self._heading(puzzle, label, is_key=is_key)
        grid_bottom = self._grid(puzzle, plan.cell, is_key=is_key)
        if plan.below:
            self._list(plan.below, grid_bottom - GAP, 1 if plan.numbered else None)
        self._pdf.showPage()
        if is_key and not plan.numbered:
            return  # The key's rings show the words, so it needs no list overleaf.
        number = 1
        for columns in plan.overleaf:
            self._heading(puzzle, label, is_key=is_key)
            self._list(columns, self._body_top, number if plan.numbered else None)
            number += sum(map(len, columns.columns))
            self._pdf.showPage()

    def finish(self) -> bytes:
        """Return the finished file."""
        return bytes(self._pdf.getpdfdata())

    def _cell_size(self, height: float) -> float:
        across = (self._width - 2 * FRAME) / self._model.width
        return float(min(LARGEST_CELL, across, (height - 2 * FRAME) / self._model.height))

    def _notes(self, puzzle: WordGrid, *, is_key: bool) -> list[str]:
        """Return the lines under the title: what to do, and the message or room to write it."""
        notes = [messages.KEY_NOTE if is_key else messages.instructions(puzzle)]
        if puzzle.message and is_key:
            notes.append(printable(messages.hidden_message(puzzle)))
        elif puzzle.message:
            blanks = ["___" * len(grid_letters(word)) for word in puzzle.message.split()]
            notes += ["", " / ".join(filter(None, blanks[::-1] if self._mirrored else blanks))]
        wrap = self._typeface.wrap
        return [line for note in notes for line in wrap(note, NOTE_SIZE, self._width) or [""]]

    def _heading(self, puzzle: WordGrid, label: str, *, is_key: bool) -> None:
        pdf, middle, y = self._pdf, MARGIN + self._width / 2, self._top - NOTE_SIZE
        draw = self._typeface.draw
        pdf.setFillColor(INK)
        draw(pdf, (MARGIN, y), "Answer key" if is_key else "Name:", NOTE_SIZE, bold=True)
        draw(pdf, (MARGIN + self._width, y), label, NOTE_SIZE, bold=True, align=1)
        if not is_key:
            pdf.setStrokeColor(GREY)
            pdf.setLineWidth(THIN)
            start = MARGIN + self._typeface.width("Name:  ", NOTE_SIZE, bold=True)
            pdf.line(start, y, middle + GAP, y)
        y -= GAP
        for line in self._title:
            draw(pdf, (middle, y - self._title_size), line, self._title_size, bold=True, align=0.5)
            y -= self._title_size * LINE_SPACING
        pdf.setFillColor(GREY)
        for line in self._notes(puzzle, is_key=is_key):
            draw(pdf, (middle, y - NOTE_SIZE), line, NOTE_SIZE, align=0.5)
            y -= NOTE_SPACING

    def _grid(self, puzzle: WordGrid, cell: float, *, is_key: bool) -> float:
        """Draw the grid in its frame, and return the height of its lower edge."""
        pdf = self._pdf
        width, height = puzzle.width * cell + 2 * FRAME, puzzle.height * cell + 2 * FRAME
        left, bottom = MARGIN + (self._width - width) / 2, self._body_top - height
        pdf.setStrokeColor(INK)
        pdf.setLineWidth(THICK)
        if not puzzle.is_shaped:
            pdf.roundRect(left, bottom, width, height, FRAME)
        pdf.saveState()
        # From here on, the centre of the top left cell is at (0, 0).
        pdf.translate(left + FRAME + cell / 2, self._body_top - FRAME - cell / 2)
        in_words = {each for word in puzzle.placements for each in word.cells}
        every = in_words.union(puzzle.leftover_cells)
        if puzzle.is_shaped:
            self._outline(every, cell)
        answers = in_words.union(puzzle.message_cells) if is_key else every
        if is_key:
            self._strokes(puzzle, cell)
        self._letters(puzzle, every - answers, cell, faded=True)
        self._letters(puzzle, answers, cell, faded=False)
        pdf.restoreState()
        return float(bottom)

    def _centre(self, row: float, col: float, cell: float) -> tuple[float, float]:
        """Return where a cell is drawn. A right-to-left grid has its first column on the right."""
        return (self._model.width - 1 - col if self._mirrored else col) * cell, -row * cell

    def _outline(self, inside: set[Cell], cell: float) -> None:
        """Draw each edge that has the shape on one side only."""
        self._pdf.setLineCap(ROUND_ENDS)
        for (row, col), (down, across) in product(
            sorted(inside), ((0, 1), (1, 0), (0, -1), (-1, 0))
        ):
            if (row + down, col + across) not in inside:
                one = self._centre(row + (down + across) / 2, col + (across + down) / 2, cell)
                other = self._centre(row + (down - across) / 2, col + (across - down) / 2, cell)
                self._pdf.line(*one, *other)

    def _letters(self, puzzle: WordGrid, cells: set[Cell], cell: float, *, faded: bool) -> None:
        self._pdf.setFillColor(FADED if faded else black)
        for row, col in sorted(cells):
            (x, y), letter = self._centre(row, col, cell), puzzle.rows[row][col]
            # A cluster of several characters, as in Hindi, may have to shrink to fit its cell.
            size = cell * min(LETTER_SIZE, WIDEST_LETTER / (self._typeface.width(letter, 1) or 1))
            self._typeface.draw(self._pdf, (x, y - size * CAP_HEIGHT / 2), letter, size, align=0.5)

    def _strokes(self, puzzle: WordGrid, cell: float) -> None:
        pdf, radius = self._pdf, cell * STROKE_WIDTH / 2
        pdf.setLineWidth(THIN)
        for word, colour in zip(puzzle.placements, cycle(STROKES)):
            row_step, col_step = word.direction
            length = (len(word.letters) - 1) * cell * hypot(row_step, col_step)
            pdf.saveState()
            pdf.translate(*self._centre(word.row, word.col, cell))
            pdf.rotate(degrees(atan2(-row_step, -col_step if self._mirrored else col_step)))
            pdf.setFillColor(colour, alpha=STROKE_OPACITY)
            pdf.roundRect(-radius, -radius, length + 2 * radius, 2 * radius, radius, fill=True)
            pdf.restoreState()

    def _list(self, layout: Columns, top: float, number: int | None) -> None:
        """Draw each item after its number, counting from number, or else after a tick box."""
        pdf, size, draw = self._pdf, layout.font_size, self._typeface.draw
        pdf.setFillColor(black)
        pdf.setStrokeColor(GREY)
        pdf.setLineWidth(THIN)
        # A right-to-left list starts at the right margin, and everything in it runs the other way.
        edge, way, align = (MARGIN + self._width, -1, 1) if self._mirrored else (MARGIN, 1, 0)
        for place, column in enumerate(layout.columns):
            x, y = edge + way * layout.start(place, self._width, self._typeface), top - size
            text_x = x + way * layout.indent
            for item in column:
                if number is None:
                    pdf.rect(x, y, way * size * TICK_BOX, size * TICK_BOX)
                else:
                    marker = f"  .{number}" if self._mirrored else f"{number}.  "
                    draw(pdf, (text_x, y), marker, size, align=1 - align)
                    number += 1
                for down, line in enumerate(item):
                    draw(pdf, (text_x, y - down * size * LINE_SPACING), line, size, align=align)
                y -= item_height(item, size)

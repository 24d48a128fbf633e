"""What a player does. Everything is found by its role and name, as a screen reader finds it."""

from wordgames import find_word

WORDS = ["cat", "tiger", "horse", "polar bear"]
SEARCH = f"play_word_search(make_puzzle({WORDS}, width=10, height=10, directions='all', seed=1))"
BIG_SEARCH = (
    "from wordgames.search.puzzle import sample_puzzle\n"
    "play_word_search(sample_puzzle('animals', count=20, width=20, height=20, seed=1))"
)


def expect(target):
    from playwright.sync_api import expect  # Imported late, so that its absence can be a skip.

    return expect(target)


class Game:
    def __init__(self, notebook, name, number=0):
        self.page = notebook.page
        self.root = self.page.get_by_role("group", name=name, exact=True).nth(number)
        self.status = self.root.get_by_role("status")
        self.root.scroll_into_view_if_needed()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def shows(self, text):
        expect(self.root).to_contain_text(text)

    def tab_into(self, target):
        """Press Tab until target has the focus."""
        for _ in range(30):
            if target.evaluate("(element) => element.contains(document.activeElement)"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reached it")


class Guess(Game):
    def __init__(self, notebook, number=0):
        super().__init__(notebook, "Word Guess", number)

    def has_mask(self, mask):
        marks = ", ".join("blank" if mark == "_" else mark for mark in mask)
        expect(self.root.get_by_role("img", name=f"The word: {marks}", exact=True)).to_be_visible()


class Search(Game):
    def __init__(self, notebook, number=0):
        super().__init__(notebook, "Word Search", number)
        self.grid = self.root.get_by_role("grid")

    def rows(self):
        return self.grid.get_by_role("row").evaluate_all(
            "(rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
        )

    def cell(self, place):
        return self.grid.get_by_role("row").nth(place[0]).get_by_role("gridcell").nth(place[1])

    def ends(self, word):
        """Find a word by reading the board, as a player has to."""
        cells = find_word(self.rows(), word)[0]
        return cells[0], cells[-1]

    def middle(self, place):
        box = self.cell(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_ends(self, word):
        for place in self.ends(word):
            self.cell(place).click()

    def drag(self, start, end, miss_by=0):
        self.cell(start).hover()
        self.page.mouse.down()
        x, y = self.middle(end)
        self.page.mouse.move(x + miss_by, y - miss_by, steps=5)
        self.page.mouse.up()

    def walk(self, start, end):
        for apart, back, forth in (
            (end[0] - start[0], "ArrowUp", "ArrowDown"),
            (end[1] - start[1], "ArrowLeft", "ArrowRight"),
        ):
            for _ in range(abs(apart)):
                self.page.keyboard.press(forth if apart > 0 else back)

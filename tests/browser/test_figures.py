"""The still pictures of a statement, which the browser draws from data."""

from playwright.sync_api import expect

from judge.catalog.pictures import Board, Chain, Grid, Route, Track
from judge.catalog.pictures.figure import Figure

# Measures before the drawings arrive, which is never in the same task.
SHOW = """(element, html) => {
    element.innerHTML = html;
    return [...element.children].map(figure => figure.offsetHeight);
}"""
HEIGHTS = "figures => figures.map(figure => figure.offsetHeight)"
LONG = tuple((2 * n, n) for n in range(500))
# Each picture, some of its shapes, and their texts.
DRAWN = [
    (Board((0, 0), (1, 1), ((0, 0), (2, -1), (1, 1))), ".stop", ["1", "2"]),
    (Board((1, 1), (2, 3), ((1, 1), (2, 3)), (1, 1, 100, 100)), ".edge", ["", ""]),
    (Board(LONG[0], LONG[-1], LONG), ".stop", ["499"]),
    (Route((0, 0), (200, 100), (((2, 1), 100),)), ".caption", ["Drawn to scale", "100 × (2, 1)"]),
    (Grid(2, 2, (0, 0), (1, 1), ((0, 0), (1, 1))), ".stop", ["1", "2"]),
    (Track(3, ((2, 8),), ((2, 8), (9, 9))), ".stop", ["1", "1", "2"]),
    (Chain("ab", "cd", ("ab", "ad", "cd")), ".changed", ["d", "c"]),
]


def test_each_kind_is_drawn_in_the_room_kept_for_it_or_else_told_in_words(tab):
    statement = tab.page.locator("#statement")
    figures = statement.locator("drawn-figure")
    expect(figures.first.locator(".arrow")).to_have_count(8)

    kept = statement.evaluate(SHOW, "".join(picture.figure().html() for picture, *_ in DRAWN))
    for index, (_, shapes, texts) in enumerate(DRAWN):
        expect(figures.nth(index).locator(shapes)).to_have_text(texts)
    assert figures.evaluate_all(HEIGHTS) == kept

    statement.evaluate(SHOW, Figure("board", {}, "In words.", (9, 9)).html())
    expect(statement.get_by_text("In words.")).to_be_visible()

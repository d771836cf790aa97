"""Holds the checks for the exercises of the lesson "Chance".

A pupil who is stuck is shown the source of these solutions, so they are written for a beginner.
"""

from math import sqrt

from cangkul import Card, Game

from .exercises import exercise


def mean(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers)


def dig_length(stock: list[Card], suit: str) -> int:
    count = 0
    for card in stock:
        count = count + 1
        if card.suit == suit:
            break
    return count


def mean_dig(unseen: int, of_suit: int) -> float:
    others = unseen - of_suit
    return others / (of_suit + 1) + 1


def margin(games: int) -> float:
    return 2 * sqrt(0.25 * 0.75 / games)


_DIGS = [
    Game({"A": f"{led} 5C", "B": "4C 9C"}, stock, moves=led)
    for led, stock in [
        ("KH", "2S 7D 3H 8H"),
        ("KH", "6H 2S"),
        ("QS", "3H 2D 9D JH AS 4D"),
        ("8D", "2S 3H 7S"),
    ]
]

check_mean = exercise(
    mean,
    [[1, 2, 6], [4], [1, 1, 2, 7, 3, 1]],
    hints=["Add them all up, and divide by how many there are.", "sum(numbers) adds them, and / divides."],
)
check_dig_length = exercise(
    dig_length,
    _DIGS,
    arguments=lambda game: (list(game.stock), game.suit),
    hints=[
        "Go through the stock, and count each card. The card of the suit counts too.",
        "Stop when card.suit == suit. If that never happens, the whole stock has been dug.",
    ],
)
check_chance_of_one = exercise(
    12 / 44,
    tolerance=0.02,
    hints=[
        "You can see your seven cards, and the heart that was led. A chance is a number from 0 to 1.",
        "Divide the hearts that you cannot see by all the cards that you cannot see.",
    ],
)
check_mean_dig = exercise(
    mean_dig,
    [(44, 12), (43, 11), (5, 5), (9, 1)],
    hints=[
        "The cards of the suit cut the others into runs. Three cuts make four runs.",
        "A dig is one run, and then one more card.",
    ],
)
check_margin = exercise(
    margin,
    [100, 400, 4000],
    hints=[
        "The square root of x is x ** 0.5.",
        "Put all of 0.25 * 0.75 / games in brackets, and double its root.",
    ],
)
check_games_needed = exercise(
    7500,
    # She may work it out, with some rounding, or try one thousand after another.
    accepts=lambda games: 7400 <= games <= 8000,
    hints=[
        "One point is 0.01. Try margin(1000), margin(2000) and so on, until it is only just that small.",
        "To halve the margin you need four times as many games.",
    ],
)

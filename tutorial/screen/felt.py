"""This module turns a scene or a spread into the board that the page draws.

A covered card is never included in the result.
"""

from collections.abc import Sequence

from cangkul import Card, Event, Game
from cangkul.art.faces import BACK, art_id
from cangkul.events import DRAWN, PICKED_UP, PLAYED, Trick, players_of
from tutorial.words.language import _, number
from tutorial.words.names import card_count, spoken_name, suit_name
from tutorial.words.rules import unusual_rules

from .blocks import control_view
from .faces import mood, portrait
from .protocol import (
    CardView,
    DigView,
    Flight,
    RowView,
    SeatView,
    SlotView,
    SpreadBoard,
    StockView,
    TableBoard,
    TrickView,
)
from .screen import Scene, Spread


def plain_card(card: Card) -> CardView:
    """Return a face-up card as the page draws it, with no tap and no mark."""
    return CardView(code=str(card), art=art_id(card), name=spoken_name(card))


def card_view(card: Card, board: Scene | Spread) -> CardView:
    """Return a face-up card as the page draws it, with any tap, mark or votes that it has on this board."""
    view = plain_card(card)
    if card in board.taps:
        view["action"] = board.taps[card]
    if card in board.marks:
        view["mark"] = board.marks[card]
    if card in board.votes:
        view["votes"] = board.votes[card]
    return view


def spread_board(spread: Spread) -> SpreadBoard:
    """Return rows of cards as the page draws them."""
    rows = [
        RowView(label=label, cards=[card_view(card, spread) for card in cards])
        for label, cards in spread.rows
    ]
    for index, control in spread.row_controls.items():
        rows[index]["control"] = control_view(control)
    return SpreadBoard(kind="spread", rows=rows, compact=spread.compact)


def table_board(scene: Scene) -> TableBoard:
    """Return a game as the page draws it.

    This also changes `scene.marks`: cards that were just drawn or picked up are marked "new", unless they
    already have a mark.
    """
    game = scene.game
    trick = Trick.last(game.events())
    # A trick is held when it has just ended, but the scene keeps it on the table.
    held = scene.frozen and any(event.kind in ("won-trick", "picked-up") for event in trick.latest)
    latest = trick.latest[:1] if held else trick.latest  # While held, only the move itself has happened.
    on_table = trick if held or game.trick else Trick(())
    for event in latest:
        if event.kind in DRAWN + PICKED_UP and scene.outlines_new_cards:
            for card in event.cards:
                scene.marks.setdefault(card, "new")
    # The engine has already put these cards in a hand, but they are still to be shown in the held trick.
    unclaimed = [card for event in trick.latest if held and event.kind == "picked-up" for card in event.cards]
    suit = on_table.suit
    return TableBoard(
        kind="table",
        # House rules decide which move is right, so every felt names them, where no narrow bar can cut them.
        caption=scene.caption or unusual_rules(game.rules),
        clockwise=game.rules.clockwise,
        direction=_("Play goes clockwise") if game.rules.clockwise else _("Play goes anticlockwise"),
        seats=[_seat_view(scene, name, unclaimed, held) for name in _players_starting_with(scene.you, game)],
        stock=None if scene.stock_hidden else _stock_view(scene),
        dig=_dig_view(scene, trick),
        trick=TrickView(
            label=_("Suit to follow: {suit}", suit=suit_name(suit)) if suit else _("On the table"),
            slots=_slots(scene, on_table, held),
        ),
        last=None if held else _set_aside(scene),
        ply=game.ply,
        held=held,
        flights=_flights(scene, trick, latest),
    )


def _players_starting_with(name: str | None, game: Game) -> tuple[str, ...]:
    """Return the players in the order of play, starting with `name` if it is given."""
    first = game.players.index(name) if name else 0
    return game.players[first:] + game.players[:first]


def _seat_label(scene: Scene, name: str) -> str:
    if name == scene.you:
        return _("{name} (you)", name=name)
    return _("{name} (bot)", name=name) if name in scene.bots else name


def _seat_view(scene: Scene, name: str, unclaimed: Sequence[Card], held: bool) -> SeatView:
    game = scene.game
    hand = [card for card in game.hands[name] if card not in unclaimed]
    badge = ""
    if game.has_won(name):
        badge = _("Out") if game.rules.play_on else _("Winner")
    elif name == game.loser:
        badge = _("Loser")
    control = scene.seat_controls.get(name)
    return SeatView(
        name=name,
        label=_seat_label(scene, name),
        count=len(hand),
        size=card_count(len(hand)),
        cards=[card_view(card, scene) for card in hand] if name in scene.shown else None,
        turn=name == game.turn and not scene.asking and not held,
        badge=badge,
        face=[]
        if name == scene.you
        else portrait(scene.heads.get(name, name), "calm" if scene.asking else mood(game, name)),
        control=control_view(control) if control else None,
    )


def stock_label(count: int) -> str:
    return _("Stock: {number}", number=count) if count else _("Stock: empty")


def _stock_view(scene: Scene) -> StockView:
    count = len(scene.game.stock)
    return StockView(
        count=count,
        label=stock_label(count),
        standing=scene.game.rules.standing_stock,
        action=scene.stock_tap,
        steady=scene.steady,
        lit=scene.stock_lit,
    )


def _dig_view(scene: Scene, trick: Trick) -> DigView | None:
    """Return the count of cards just dug, or None if the last move was not a dig."""
    if not trick.events or trick.events[-1].kind != "dug":
        return None
    last = trick.events[-1]
    count = trick.dug_by(last.player)
    found = last.player in scene.shown and last.cards[0].suit == last.suit
    return DigView(count=count, text=f"+{number(count)}", found=found)


def _slots(scene: Scene, trick: Trick, held: bool) -> list[SlotView]:
    """Return a slot on the felt for each player in the trick, in the order of their turns."""
    game, plays = scene.game, trick.plays
    have_moved = players_of(trick.events, *PLAYED, "passed")
    hide_order = scene.asking and not trick.events  # The order would give away who leads.
    shows_best = len(trick.cards) > 1 and not scene.asking and not game.is_over
    slots = []
    if trick.turned:
        face = card_view(trick.turned, scene) if held or trick.turned in game.trick else None
        slots.append(SlotView(player="", label=_("Turned"), card=face, word="", best=False))
    for name in _players_starting_with(have_moved[0] if have_moved else game.turn, game):
        if name in game.out and name not in have_moved:
            continue
        card = plays.get(name)
        label = _("You") if name == scene.you else name
        slots.append(
            SlotView(
                player="" if hide_order else name,
                label="" if hide_order else label,
                card=card_view(card, scene) if card and (held or card in game.trick) else None,
                word=_("passed") if name in trick.passed else "",
                best=shows_best and card is not None and card is trick.best,
            )
        )
    return slots


def _set_aside(scene: Scene) -> RowView | None:
    """Return the last trick to leave the table, if it was set aside and not picked up. It stays in sight."""
    for event in reversed(scene.game.events()):
        if event.kind in PICKED_UP:
            break
        if event.kind == "set-aside":
            return RowView(label=_("Set aside"), cards=[card_view(card, scene) for card in event.cards])
    return None


def _flights(scene: Scene, trick: Trick, latest: Sequence[Event]) -> list[Flight]:
    """Return the path that each card took in the last move, for the page to animate."""
    slots = {card: f"slot:{name}" for name, card in trick.plays.items()}
    if trick.turned:
        slots[trick.turned] = "slot:"
    paths: dict[Card, list[str]] = {}
    covered: set[Card] = set()
    for event in latest:
        seat = f"seat:{event.player}"
        for card in event.cards:
            if event.kind in PLAYED:
                paths[card] = [seat, slots[card]]
            elif event.kind in DRAWN:
                paths[card] = ["stock", seat]
                if event.player not in scene.shown:
                    covered.add(card)
            elif event.kind in PICKED_UP:
                paths.setdefault(card, [slots[card]]).append(seat)
            elif event.kind == "set-aside":
                paths.setdefault(card, [slots[card]]).append("last")
    return [
        Flight(card=None, art=BACK, path=path)
        if card in covered
        else Flight(card=str(card), art=art_id(card), path=path)
        for card, path in paths.items()
    ]

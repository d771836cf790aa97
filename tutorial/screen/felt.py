"""A scene or a spread, as the board that the page draws. A covered card never gets past here."""

from collections.abc import Sequence

from cangkul import Card, Event, Game
from cangkul.events import DRAWN, PICKED_UP, PLAYED, Trick, players_of
from cangkul.picture.art import BACK, art_id
from tutorial.words.language import _, number
from tutorial.words.names import card_count, spoken_name, suit_name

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


def card_view(card: Card, board: Scene | Spread) -> CardView:
    view = CardView(code=str(card), art=art_id(card), name=spoken_name(card))
    if card in board.taps:
        view["action"] = board.taps[card]
    if card in board.marks:
        view["mark"] = board.marks[card]
    if card in board.votes:
        view["votes"] = board.votes[card]
    return view


def spread_board(spread: Spread) -> SpreadBoard:
    rows = [
        RowView(label=label, cards=[card_view(card, spread) for card in cards])
        for label, cards in spread.rows
    ]
    for index, control in spread.row_controls.items():
        rows[index]["control"] = control_view(control)
    return SpreadBoard(kind="spread", rows=rows, compact=spread.compact)


def table_board(scene: Scene) -> TableBoard:
    game = scene.game
    trick = Trick.last(game.events())
    held = scene.frozen and any(event.kind in ("won-trick", "picked-up") for event in trick.latest)
    latest = trick.latest[:1] if held else trick.latest  # While held, only the move itself has happened.
    on_table = trick if held or game.trick else Trick(())
    for event in latest:
        if event.kind in DRAWN + PICKED_UP:
            for card in event.cards:
                scene.marks.setdefault(card, "new")
    unclaimed = [card for event in trick.latest if held and event.kind == "picked-up" for card in event.cards]
    suit = next((event.suit for event in on_table.events if event.suit), None)
    return TableBoard(
        kind="table",
        caption=scene.caption,
        clockwise=game.rules.clockwise,
        direction=_("Play goes clockwise") if game.rules.clockwise else _("Play goes anticlockwise"),
        seats=[_seat(scene, name, unclaimed, held) for name in _round_from(scene.you, game)],
        stock=None if scene.stock_hidden else _stock(scene),
        dig=_dig(scene, trick),
        trick=TrickView(
            label=_("Suit to follow: {suit}", suit=suit_name(suit)) if suit else _("On the table"),
            slots=_slots(scene, on_table, held),
        ),
        last=None if held else _set_aside(scene),
        ply=game.ply,
        held=held,
        flights=_flights(scene, trick, latest),
    )


def _round_from(name: str | None, game: Game) -> tuple[str, ...]:
    first = game.players.index(name) if name else 0
    return game.players[first:] + game.players[:first]


def _label(scene: Scene, name: str) -> str:
    if name == scene.you:
        return _("{name} (you)", name=name)
    return _("{name} (bot)", name=name) if name in scene.bots else name


def _seat(scene: Scene, name: str, unclaimed: Sequence[Card], held: bool) -> SeatView:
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
        label=_label(scene, name),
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


def _stock(scene: Scene) -> StockView:
    count = len(scene.game.stock)
    return StockView(
        count=count,
        label=stock_label(count),
        standing=scene.game.rules.standing_stock,
        action=scene.stock_tap,
        steady=scene.steady,
        lit=scene.stock_lit,
    )


def _dig(scene: Scene, trick: Trick) -> DigView | None:
    if not trick.events or trick.events[-1].kind != "dug":
        return None
    last = trick.events[-1]
    count = trick.dug_by(last.player)
    found = last.player in scene.shown and last.cards[0].suit == last.suit
    return DigView(count=count, text=f"+{number(count)}", found=found)


def _slots(scene: Scene, trick: Trick, held: bool) -> list[SlotView]:
    """A place on the felt for each player in the trick, in the order of their turns."""
    game, plays = scene.game, trick.plays
    done = players_of(trick.events, *PLAYED, "passed")
    hide_order = scene.asking and not trick.events  # The order would give away who leads.
    shows_best = len(trick.cards) > 1 and not scene.asking and not game.is_over
    slots = []
    if trick.turned:
        face = card_view(trick.turned, scene) if held or trick.turned in game.trick else None
        slots.append(SlotView(player="", label=_("Turned"), card=face, word="", best=False))
    for name in _round_from(done[0] if done else game.turn, game):
        if name in game.out and name not in done:
            continue
        card = plays.get(name)
        label = _("You") if name == scene.you else name
        slots.append(
            SlotView(
                player="" if hide_order else name,
                label="" if hide_order else label,
                card=card_view(card, scene) if card and (held or card in game.trick) else None,
                word=_("passed") if name in trick.passers else "",
                best=shows_best and card is not None and card is trick.best,
            )
        )
    return slots


def _set_aside(scene: Scene) -> RowView | None:
    """The last trick to leave the table stays in sight, if it was set aside."""
    for event in reversed(scene.game.events()):
        if event.kind in PICKED_UP:
            break
        if event.kind == "set-aside":
            return RowView(label=_("Set aside"), cards=[card_view(card, scene) for card in event.cards])
    return None


def _flights(scene: Scene, trick: Trick, latest: Sequence[Event]) -> list[Flight]:
    """The way that each card went in the last move, from place to place."""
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

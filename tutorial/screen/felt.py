"""A scene or a spread, as the JSON that the page draws. A covered card never gets past here."""

from collections.abc import Sequence

from cangkul import Action, Card, Event, Game
from cangkul.picture.art import art_id
from tutorial.words.language import _
from tutorial.words.names import card_count, spoken_name, suit_name
from tutorial.words.narration import current_trick

from .screen import Control, Json, Scene, Spread

PLAYED = ("led", "followed")
GAINED = ("dug", "toppled", "took", "picked-up")


def control_json(control: Control) -> Json:
    return {key: value for key, value in control._asdict().items() if value is not None}


def _card(card: Card, board: Scene | Spread) -> Json:
    face = {"code": str(card), "art": art_id(card), "name": spoken_name(card)}
    extras = {"action": board.taps.get(card), "mark": board.marks.get(card)}
    return face | {key: value for key, value in extras.items() if value}


def spread_json(spread: Spread) -> Json:
    rows = [
        {"label": label, "cards": [_card(card, spread) for card in cards]}
        | ({"control": control_json(spread.row_controls[row])} if row in spread.row_controls else {})
        for row, (label, cards) in enumerate(spread.rows)
    ]
    return {"kind": "spread", "rows": rows, "compact": spread.compact}


def scene_json(scene: Scene) -> Json:
    game, ply = scene.game, len(scene.game.moves)
    events = game.events(max(0, ply - 240))  # Enough for this trick and the one before.
    latest = [event for event in events if event.ply == ply]
    trick = current_trick(events)
    closed = bool(trick) and trick[-1].kind == "gets-lead"
    frozen = scene.frozen and any(event.kind == "won-trick" for event in latest)
    if frozen:
        latest = latest[:1]
    elif closed:
        trick = []
    for event in latest:
        if event.kind in GAINED:
            for card in event.cards:
                scene.marks.setdefault(card, "new")
    unclaimed = [card for e in game.events(ply - 1) if frozen and e.kind == "picked-up" for card in e.cards]
    suit = next((event.suit for event in trick if event.suit), None)
    first = game.players.index(scene.you) if scene.you else 0
    return {
        "kind": "table",
        "caption": scene.caption,
        "clockwise": game.rules.clockwise,
        "direction": _("Play goes clockwise") if game.rules.clockwise else _("Play goes anticlockwise"),
        "seats": [
            _seat(scene, name, unclaimed, frozen) for name in game.players[first:] + game.players[:first]
        ],
        "stock": _stock(scene),
        "trick": {
            "label": _("Suit to follow: {suit}", suit=suit_name(suit)) if suit else _("On the table"),
            "slots": _slots(scene, trick, frozen),
        },
        "last": None if frozen else _last_trick(scene, events),
        "moment": 2 * ply - frozen,  # Grows as the game goes on, so that the page knows which way it moved.
        "flights": _flights(scene, latest),
    }


def _seat_label(scene: Scene, name: str) -> str:
    return _("You") if name == scene.you else name


def _seat(scene: Scene, name: str, unclaimed: Sequence[Card], frozen: bool) -> Json:
    game = scene.game
    hand = [card for card in game.hands[name] if card not in unclaimed]
    badge = ""
    if name in game.out:
        badge = _("Out") if game.rules.play_on else _("Winner")
    elif name == game.loser:
        badge = _("Loser")
    control = scene.seat_controls.get(name)
    return {
        "name": name,
        "label": _("{name} (you)", name=name) if name == scene.you else name,
        "count": len(hand),
        "size": card_count(len(hand)),
        "cards": [_card(card, scene) for card in hand] if name in scene.shown else None,
        "turn": name == game.turn and not scene.asking and not frozen,
        "badge": badge,
        "control": control and control_json(control),
    }


def _stock(scene: Scene) -> Json:
    count = len(scene.game.stock)
    return {
        "count": count,
        "label": _("Stock: {number}", number=count) if count else _("Stock: empty"),
        "standing": scene.game.rules.standing_stock,
        "open": scene.stock_tap is not None and Action.DRAW in scene.game.legal_moves(),
        "action": scene.stock_tap,
        "lit": scene.stock_lit,
    }


def _slots(scene: Scene, trick: Sequence[Event], frozen: bool) -> list[Json]:
    """A place on the felt for each player in the trick, in the order of their turns."""
    game = scene.game
    turns = {event.player: event for event in trick if event.kind in (*PLAYED, "passed")}
    leader = next(iter(turns), game.turn or game.players[0])
    first = game.players.index(leader)
    order = [
        name for name in game.players[first:] + game.players[:first] if name in turns or name not in game.out
    ]
    hide_order = scene.asking and not turns  # The order would give away who leads.
    played = [event.cards[0] for event in turns.values() if event.cards]
    best = max(played, key=lambda card: card.power, default=None)
    slots = []
    for name in order:
        card = turns[name].cards[0] if name in turns and turns[name].cards else None
        slots.append({
            "player": "" if hide_order else name,
            "label": "" if hide_order else _seat_label(scene, name),
            "card": _card(card, scene) if card and (frozen or card in game.trick) else None,
            "word": _("passed") if name in turns and not card else "",
            "best": card is not None and card is best and not scene.asking and not game.is_over,
        })  # fmt: skip
    return slots


def _last_trick(scene: Scene, events: Sequence[Event]) -> Json | None:
    """The last trick stays in sight for a while, if it was set aside."""
    ends = [event for event in events if event.kind in ("set-aside", "picked-up", "took")]
    if not ends or ends[-1].kind != "set-aside":
        return None
    return {"label": _("Set aside"), "cards": [_card(card, scene) for card in ends[-1].cards]}


def _flights(scene: Scene, latest: Sequence[Event]) -> list[Json]:
    """The way that each card went in the last move, from place to place."""
    flights: dict[Card, Json] = {}
    slots = _owners(scene.game) if latest else {}
    for event in latest:
        seat, hidden = f"seat:{event.player}", event.player not in scene.shown
        for card in event.cards:
            if event.kind in PLAYED:
                flights[card] = {
                    "card": str(card),
                    "art": art_id(card),
                    "path": [seat, f"slot:{event.player}"],
                }
            elif event.kind in ("dug", "toppled"):
                face = (
                    {"card": None, "art": "ck-back"} if hidden else {"card": str(card), "art": art_id(card)}
                )
                flights[card] = face | {"path": ["stock", seat]}
            elif event.kind != "won-trick":
                start = {"card": str(card), "art": art_id(card), "path": [f"slot:{slots[card]}"]}
                flights.setdefault(card, start)["path"].append("last" if event.kind == "set-aside" else seat)
    return list(flights.values())


def _owners(game: Game) -> dict[Card, str]:
    recent = game.events(max(0, len(game.moves) - 120))
    return {event.cards[0]: event.player for event in recent if event.kind in PLAYED}

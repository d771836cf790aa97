"""These functions make the editor's changes to a record, and each returns the changed copy.

Moves and notes that no longer fit are kept as comments.
"""

from dataclasses import replace
from random import Random

from cangkul import Card, Game, GameError, Move, Record, Rules
from cangkul.cards import by_suit
from cangkul.notation import check_name, tidy
from cangkul.record import Entry
from cangkul.start import SEAT_NAMES, Start, deal, shuffled


def piles(record: Record) -> list[tuple[Card, ...]]:
    """Return each hand, then the stock, and then the cards that are out of play."""
    start = record.start
    used = {card for pile in (*start.hands, start.stock) for card in pile}
    return [
        *start.hands,
        start.stock,
        tuple(card for card in start.rules.pack.cards.values() if card not in used),
    ]


def cut(record: Record, ply: int) -> Record:
    """Keep the first `ply` moves. The others go into the header's comments, which learners are never shown."""
    if ply >= len(record.entries):
        return record
    lines = []
    for player, move, note, intro in record.entries[ply:]:
        lines += [intro, f"{player} {move} # {note}" if note else f"{player} {move}"]
    remarks = "\n".join(filter(None, [record.remarks, *lines, record.closing]))
    return replace(record, entries=record.entries[:ply], closing="", remarks=remarks)


def restart(record: Record, start: Start) -> Record:
    """Play the same moves from another start, for as long as they are legal."""
    for name, hand in zip(start.players, start.hands, strict=True):
        if not hand:
            raise GameError("{name} has no cards. A hand needs at least one.", name=name)
    game = Game.from_start(start)
    for entry in record.entries:
        if game.turn != entry.player or start.rules.pack.suits != record.start.rules.pack.suits:
            break
        try:
            game.play(str(entry.move))
        except GameError:
            break
    return replace(cut(record, game.ply), start=start)


def move_card(record: Record, card: Card, target: int) -> Record:
    """Move a card to the pile whose index in `piles` is `target`. In the stock it goes on top."""
    new_piles = [[other for other in pile if other is not card] for pile in piles(record)]
    new_piles[target].insert(0, card)
    *hands, stock, _out_of_play = new_piles
    return restart(record, record.start._replace(hands=tuple(map(by_suit, hands)), stock=tuple(stock)))


def _player_names(start: Start, count: int) -> list[str]:
    """Return `count` names: the present players' first, and then letters that are not yet used."""
    names = list(start.players[:count])
    free_letters = [letter for letter in SEAT_NAMES if letter not in map(str.upper, names)]
    return names + free_letters[: count - len(names)]


def redeal(record: Record, rules: Rules, count: int, seed: str) -> Record:
    """Deal again for `count` players. Unless the deal comes out the same, all the moves become comments."""
    names = _player_names(record.start, count)
    lead = record.start.lead if record.start.lead in names else None
    start = deal(rules, names, seed, lead)
    # A move that happens to be legal with other cards is not the move that its note was about.
    return record if start == record.start else restart(cut(record, 0), start)


def with_players(record: Record, count: int, seed: str) -> Record:
    """Change the number of players to `count`, leaving the arranged cards where they are.

    A new player gets cards that are out of play, and then cards from the bottom of the stock.
    """
    start = record.start
    names, hands = _player_names(start, count), list(start.hands[:count])
    spare = [*shuffled(piles(record)[-1], Random(seed)), *reversed(start.stock)]
    size = min(len(hands[-1]), len(spare) // max(count - len(hands), 1))
    while len(hands) < count:
        hands.append(by_suit(spare.pop(0) for _card in range(size)))
    stock = tuple(card for card in start.stock if card in spare)
    lead = start.lead if start.lead in names else names[0]
    return restart(record, start._replace(players=tuple(names), hands=tuple(hands), stock=stock, lead=lead))


def with_rules(record: Record, rules: Rules) -> Record:
    """Change the house rules, leaving the cards where they are. A new joker goes under the stock."""
    start = record.start
    *hands, stock = [
        tuple(card for card in pile if str(card) in rules.pack.cards) for pile in (*start.hands, start.stock)
    ]
    joker = [card for code, card in rules.pack.cards.items() if code not in start.rules.pack.cards]
    if stock:  # An empty stock stays empty, since that is the point of such a position.
        stock = (*stock, *joker)
    return restart(record, start._replace(rules=rules, hands=tuple(hands), stock=stock))


def rename(record: Record, seat: int, name: str) -> Record:
    """Rename the player in a seat, throughout the record. Raise `GameError` if the name is not allowed."""
    start, name = record.start, tidy(name)
    old = start.players[seat]
    check_name(name, [other for other in start.players if other != old])
    players = tuple(name if player == old else player for player in start.players)
    entries = tuple(entry._replace(player=name) if entry.player == old else entry for entry in record.entries)
    lead = name if start.lead == old else start.lead
    return replace(record, start=start._replace(players=players, lead=lead), entries=entries)


def with_move(record: Record, ply: int, player: str, move: Move) -> Record:
    """Make `move` the move after the first `ply` moves. If it differs from the old one, the later moves are cut."""
    if ply < len(record.entries) and record.entries[ply].move == move:
        return record
    record = cut(record, ply)
    return replace(record, entries=(*record.entries, Entry(player, move)))


def with_note(record: Record, ply: int, note: str) -> Record:
    """Set the note on move number `ply`, counting from 1."""
    entries = list(record.entries)
    entries[ply - 1] = entries[ply - 1]._replace(note=tidy(note))
    return replace(record, entries=tuple(entries))

"""The changes that the editor makes to a record. Moves and notes that no longer fit are kept as comments."""

from dataclasses import replace

from cangkul import Card, Game, GameError, Move, Record, Rules
from cangkul.cards import by_suit
from cangkul.notation import check_name, tidy
from cangkul.record import Entry
from cangkul.start import SEAT_NAMES, Start, deal, is_dealt


def piles(record: Record) -> list[tuple[Card, ...]]:
    """Each hand, the stock, and the cards that are out of play."""
    start = record.start
    used = {card for pile in (*start.hands, start.stock) for card in pile}
    return [
        *start.hands,
        start.stock,
        tuple(card for card in start.rules.pack.cards.values() if card not in used),
    ]


def cut(record: Record, ply: int) -> Record:
    """Keep the first moves. The rest go into the header's comments, which learners are never shown."""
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
    """Put a card in one of the `piles`. In the stock it goes on top."""
    moved = [[other for other in pile if other is not card] for pile in piles(record)]
    moved[target].insert(0, card)
    *hands, stock, _ = moved
    return restart(record, record.start._replace(hands=tuple(map(by_suit, hands)), stock=tuple(stock)))


def redeal(record: Record, rules: Rules, count: int, seed: str) -> Record:
    names = list(record.start.players[:count])
    names += [letter for letter in SEAT_NAMES if letter not in map(str.upper, names)][: count - len(names)]
    lead = record.start.lead if record.start.lead in names else None
    start = deal(rules, names, seed, lead)
    # A move that happens to be legal with other cards is not the move that its note was about.
    return record if start == record.start else restart(cut(record, 0), start)


def with_rules(record: Record, rules: Rules, seed: str) -> Record:
    """A house rule keeps the cards where they are; another pack needs a new deal.

    Another size of hand is dealt at once too, unless cards have been moved or played, which would be lost.
    """
    start = record.start
    if rules.pack.ranks != start.rules.pack.ranks:
        return redeal(record, rules, min(len(start.players), rules.max_players), seed)
    if rules.hand_size != start.rules.hand_size and not record.entries and is_dealt(start, seed):
        return redeal(record, rules, len(start.players), seed)
    *hands, stock = [
        tuple(card for card in pile if str(card) in rules.pack.cards) for pile in (*start.hands, start.stock)
    ]
    return restart(record, start._replace(rules=rules, hands=tuple(hands), stock=stock))


def rename(record: Record, seat: int, name: str) -> Record:
    start, name = record.start, tidy(name)
    old = start.players[seat]
    check_name(name, [other for other in start.players if other != old])
    players = tuple(name if player == old else player for player in start.players)
    entries = tuple(entry._replace(player=name) if entry.player == old else entry for entry in record.entries)
    lead = name if start.lead == old else start.lead
    return replace(record, start=start._replace(players=players, lead=lead), entries=entries)


def with_move(record: Record, ply: int, player: str, move: Move) -> Record:
    """Make this the move after the first `ply`."""
    if ply < len(record.entries) and record.entries[ply].move == move:
        return record
    record = cut(record, ply)
    return replace(record, entries=(*record.entries, Entry(player, move)))


def with_note(record: Record, ply: int, note: str) -> Record:
    entries = list(record.entries)
    entries[ply - 1] = entries[ply - 1]._replace(note=tidy(note))
    return replace(record, entries=tuple(entries))

"""These functions make the editor's changes to a record, and each returns the changed copy.

Moves and notes that no longer fit are kept as comments.
"""

from dataclasses import replace
from random import Random

from cangkul import Card, Game, GameError, Record, Rules
from cangkul.cards import by_suit
from cangkul.notation import check_name, tidy
from cangkul.record.entry import RIGHT, Entry
from cangkul.record.record import move_lines
from cangkul.start import SEAT_NAMES, Start, deal, shuffled

from .branches import Line, Path, line_at, with_entry, with_line


def piles(record: Record) -> list[tuple[Card, ...]]:
    """Return each hand, then the stock, and then the cards that are out of play."""
    start = record.start
    used = {card for pile in (*start.hands, start.stock) for card in pile}
    return [
        *start.hands,
        start.stock,
        tuple(card for card in start.rules.pack.cards.values() if card not in used),
    ]


def _with_comments(record: Record, lines: list[str]) -> Record:
    """Add lines to the header's comments, which learners are never shown."""
    return replace(record, remarks="\n".join(filter(None, [record.remarks, *map(tidy, lines)])))


def cut(record: Record, ply: int, path: Path = ()) -> Record:
    """Keep the first `ply` moves of the line at `path`. The others become comments, with their variations."""
    line = line_at(record, path)
    if ply >= len(line):
        return record
    record = _with_comments(with_line(record, path, line[:ply]), [*move_lines(line[ply:])])
    return record if path else replace(_with_comments(record, record.closing.splitlines()), closing="")


def restart(record: Record, start: Start) -> Record:
    """Play the same moves from another start, in each line for as long as they are legal."""
    for name, hand in zip(start.players, start.hands, strict=True):
        if not hand:
            raise GameError("{name} has no cards. A hand needs at least one.", name=name)
    game = Game.from_start(start)
    if start.rules.pack.suits != record.start.rules.pack.suits:
        return replace(cut(record, 0), start=start)
    dropped: list[str] = []
    kept = _legal_part(record.entries, game, dropped)
    return replace(_with_comments(cut(record, len(kept)), dropped), start=start, entries=kept)


def _legal_part(line: Line, game: Game, dropped: list[str]) -> Line:
    """Play a line in `game` while it is legal, and return that part, with the legal part of each variation.

    The text of what those variations lose is added to `dropped`.
    """
    kept = []
    for entry in line:
        if game.turn != entry.player:
            break
        before = game.copy() if entry.variations else game
        try:
            game.play(str(entry.move))
        except GameError:
            break
        variations = []
        for variation in entry.variations:
            legal = _legal_part(variation, before.copy(), dropped)
            variations += [legal] if legal else []
            if lost := variation[len(legal) :]:
                dropped += ["(", *move_lines(lost), ")"]
        kept.append(entry._replace(variations=variations))
    return tuple(kept)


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
    entries = _renamed(record.entries, old, name)
    lead = name if start.lead == old else start.lead
    return replace(record, start=start._replace(players=players, lead=lead), entries=entries)


def _renamed(line: Line, old: str, new: str) -> Line:
    return tuple(
        entry._replace(
            player=new if entry.player == old else entry.player,
            variations=[_renamed(variation, old, new) for variation in entry.variations],
        )
        for entry in line
    )


def with_move(record: Record, path: Path, ply: int, entry: Entry) -> Record:
    """Put a new move after the first `ply` moves of the line at `path`. Its later moves are cut."""
    record = cut(record, ply, path)
    return with_line(record, path, (*line_at(record, path), entry))


def with_variation(record: Record, ply: int, first: Entry) -> Record:
    """Add a variation in place of the main line's move after `ply`, which becomes a question if it has no mark."""
    entry = record.entries[ply]
    return with_entry(record, (), ply, mark=entry.mark or RIGHT, variations=(*entry.variations, (first,)))

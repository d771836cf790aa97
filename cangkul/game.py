"""Defines `Game`, the state machine that plays one hand of any game of the family."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain, cycle

from .cards import JOKER, JOKER_SLOT, Card, Cards, by_suit, spell
from .counts import whole
from .errors import GameError
from .events import Event, Kind, Trick
from .moves import DRAW, PASS, TOPPLE, Move, Take, parse_move
from .notation import split_moves
from .picture import picture
from .referee import IllegalMoveError, broken_rule
from .rules import Rules
from .start import GivenCards, Start, arrange, deal, no_such_player
from .view import View

NO_SUIT = -1
NO_POWER = -1  # This is lower than the power of any card.


class Game:
    """A `Game` is one hand in play: its starting position, and the moves made since.

    >>> game = Game({"A": "3H 9S", "B": "KS 4C"}, stock="2D 8H")
    >>> game.play("3H")
    >>> game.turn, game.legal_moves()
    ('B', [draw])

    `play` is the inner loop of every simulation. So inside this class a seat is an index, a hand
    is one list for each slot (the four suits, then the joker), and events are kept only once they
    are asked for. The attribute `is_over` says whether the hand has ended.
    """

    __slots__ = (
        "_best_power", "_best_seat", "_events", "_hands", "_has_plain_rules", "_legal", "_moves",
        "_next_seat", "_out", "_passers", "_seat", "_sizes", "_slot", "_start", "_stock", "_trick",
        "_waiting", "_winner", "is_over",
    )  # fmt: skip

    _seat: int  # The seat whose turn it is.
    _legal: Sequence[Move]
    _trick: list[Card]
    _slot: int  # The slot of the suit to follow, or NO_SUIT.
    _best_power: int  # The highest power played in the trick.
    _best_seat: int  # The seat that played that card, or else the seat that opened the trick.
    _passers: list[int]  # The seats that have passed in this trick.
    _waiting: int  # How many players have yet to play to the trick.

    def __init__(
        self,
        hands: Mapping[str, GivenCards] | Sequence[GivenCards],
        stock: GivenCards = (),
        *,
        lead: str | None = None,
        moves: str | Iterable[Move | str] = (),
        game: str | Rules = "cangkul",
        **options: object,
    ) -> None:
        """Set up the start of a trick, with hands in the order of play, and play any `moves`."""
        if isinstance(moves, str):
            moves = split_moves(moves)
        self._begin(arrange(Rules.of(game, **options), hands, stock, lead), moves)

    @classmethod
    def deal(
        cls,
        game: str | Rules = "cangkul",
        players: int | Sequence[str] = 4,
        seed: int | str | None = None,
        *,
        lead: str | None = None,
        hands: Mapping[str, GivenCards] | None = None,
        **options: object,
    ) -> Game:
        """Deal a new hand. A seed gives the same deal everywhere, and in every release.

        With `hands={"A": "QS AS"}`, those two cards go to A, and all the rest are dealt.
        """
        return cls.from_start(deal(Rules.of(game, **options), players, seed, lead, hands))

    @classmethod
    def from_start(cls, start: Start, moves: Iterable[Move | str] = ()) -> Game:
        """Return a new game in which `moves` have been played from the `start` of a game or a record."""
        game = cls.__new__(cls)
        game._begin(start, moves)
        return game

    def _begin(self, start: Start, moves: Iterable[Move | str], log: bool = False) -> None:
        """Reset the game to `start`, and play `moves`. With `log`, keep the events as they happen."""
        self._start = start
        self.is_over = False
        self._has_plain_rules = start.rules.joker == "none" and not start.rules.free_draw
        self._hands: list[list[list[Card]]] = []
        for cards in start.hands:
            hand: list[list[Card]] = [[], [], [], [], []]
            for card in cards:
                hand[card._slot].append(card)
            self._hands.append(hand)
        self._sizes = [len(cards) for cards in start.hands]
        self._stock = list(start.stock[::-1])  # The top card is last, so that a draw is a pop.
        # For each seat, this holds the next seat that still has cards.
        self._next_seat = [*range(1, len(start.players)), 0]
        self._out: list[int] = []
        self._winner: int | None = None
        self._moves: list[Move] = []
        self._events: list[Event] | None = [] if log else None
        self._open_trick(start.players.index(start.lead))
        if start.rules.opening == "turned":
            self._turn_up()
        for move in moves:
            self.play(move)

    def _turn_up(self) -> None:
        """Begin the first trick with a card from the stock, which belongs to nobody.

        The card leaves `_best_power` as it is, and so cannot win.
        """
        if self._stock in ([], [JOKER]):
            raise GameError(
                "With “opening: turned”, the stock needs a card to turn up, and the joker will not do."
            )
        if self._stock[-1] is JOKER:
            self._stock.insert(0, self._stock.pop())
        card = self._stock.pop()
        self._trick.append(card)
        self._slot = card._slot
        self._legal = self._ways_to_follow(self._hands[self._seat])
        self._log("turned", None, [card])

    # Playing

    def legal_moves(self) -> list[Move]:
        """Return the moves that the player in turn may make. A topple is an accident, and is never listed."""
        return [*self._legal]

    def play(self, move: Move | str) -> None:
        """Make a move for the player in turn, or raise `IllegalMoveError` and change nothing."""
        # `in` and `remove` would call `Card.__eq__`, so this method finds cards by identity.
        for legal in self._legal:
            if legal is move:
                break
        else:
            legal = self._read_unlisted_move(move)
        move = legal
        self._moves.append(move)
        seat = self._seat
        if type(move) is Card:
            slot = move._slot
            suit, index = self._hands[seat][slot], 0
            while suit[index] is not move:
                index += 1
            del suit[index]
            self._trick.append(move)
            if self._slot == NO_SUIT and slot != JOKER_SLOT:
                self._slot = slot
            if move.power > self._best_power:  # Only the suit to follow, or the joker, can be played.
                self._best_power, self._best_seat = move.power, seat
            if self._events is not None:
                self._log("followed" if len(self._trick) > 1 else "led", seat, [move])
            self._sizes[seat] -= 1
            if not self._sizes[seat] and self._go_out(seat):
                return
            self._waiting -= 1
        elif move is DRAW:
            card = self._stock.pop()
            self._hands[seat][card._slot].append(card)
            self._sizes[seat] += 1
            if self._events is not None:
                self._log("dug", seat, [card])
        elif move is PASS:
            self._passers.append(seat)
            if self._events is not None:
                self._log("passed", seat)
            self._waiting = 0 if self._start.rules.pickup == "at-once" else self._waiting - 1
        elif isinstance(move, Take):
            return self._take(move.card)
        else:  # The move is TOPPLE.
            self._give("toppled", seat, self._stock[::-1])
            self._stock.clear()

        if not self._waiting:
            return self._close_trick()
        if move is not DRAW and move is not TOPPLE:
            seat = self._seat = self._next_seat[seat]
        if self._has_plain_rules:  # This gives the same moves as `_ways_to_follow`, but faster.
            self._legal = self._hands[seat][self._slot] or ((DRAW,) if self._stock else (PASS,))
        else:
            self._legal = self._ways_to_follow(self._hands[seat])
        return None

    def _ways_to_follow(self, hand: list[list[Card]]) -> Sequence[Move]:
        """Return the legal moves for a hand, once the trick has its first card."""
        if self._slot == NO_SUIT:  # The joker was led.
            return [*chain(*hand)]
        rules, suit, joker = self._start.rules, hand[self._slot], hand[JOKER_SLOT]
        if suit:
            cards = suit + joker if rules.joker == "anytime" else suit
            return [*cards, DRAW] if rules.free_draw and self._stock else cards
        if joker and rules.joker == "forced":
            return joker
        return [*joker, DRAW if self._stock else PASS]

    def _read_unlisted_move(self, move: Move | str) -> Move:
        """Return the legal move that a text or a topple stands for, or raise `IllegalMoveError`."""
        parsed = parse_move(str(move), self.rules.pack)
        is_legal_topple = parsed is TOPPLE and self.rules.standing_stock and DRAW in self._legal
        if parsed in self._legal or is_legal_topple:
            return parsed
        view = self.view(self.turn)
        position = f"hand: {spell(view.hand) or '-'}; trick: {spell(view.trick) or '-'}"
        raise IllegalMoveError(broken_rule(view, parsed), parsed, self.turn, position)

    def _open_trick(self, leader: int) -> None:
        self._seat = self._best_seat = leader
        self._slot, self._best_power = NO_SUIT, NO_POWER
        self._trick = []
        self._passers = []
        self._waiting = len(self._sizes) - len(self._out)
        # The slots are spelt out, since that is the fastest way to join them.
        first, second, third, fourth, joker = self._hands[leader]
        self._legal = [*first, *second, *third, *fourth, *joker]

    def _close_trick(self) -> None:
        """Set the trick aside, or have those who passed pick it up."""
        passers, pickup = self._passers, self._start.rules.pickup
        if self._events is not None:
            if best := [card for card in self._trick if card.power == self._best_power]:
                self._log("won-trick", self._best_seat, best)
            if not passers or pickup == "none":
                self._log("set-aside", self._best_seat, self._trick)
        if passers and pickup != "none":
            if len(passers) == 1:
                self._give("picked-up", passers[0], self._trick)
            elif pickup == "casual":
                for card, seat in zip(self._trick, cycle(passers)):
                    self._give("picked-up", seat, [card])
            else:
                return self._offer_trick()
        return self._pass_lead()

    def _offer_trick(self) -> None:
        """Give the turn to the next player who passed, to take one card of the trick."""
        self._seat = self._passers.pop(0)
        self._passers.append(self._seat)
        self._legal = [Take(card) for card in self._trick]

    def _take(self, card: Card) -> None:
        self._trick.remove(card)
        self._give("took", self._seat, [card])
        return self._offer_trick() if self._trick else self._pass_lead()

    def _pass_lead(self) -> None:
        """Open the next trick, or end the hand if the rules end it when the stock is empty."""
        leader = self._best_seat if self._sizes[self._best_seat] else self._next_seat[self._best_seat]
        self._open_trick(leader)
        if not self._stock and self._start.rules.ending == "fewest-cards":
            self._end_by_fewest_cards(leader)
        elif self._events is not None:
            self._log("gets-lead", leader)

    def _end_by_fewest_cards(self, leader: int) -> None:
        """End the hand, and make the player with the fewest cards the winner."""
        # `min` takes the first of equals, and a tie goes to the leader or the first seat after.
        seats = [*range(leader, len(self._sizes)), *range(leader)]
        self._winner = min(seats, key=lambda seat: self._sizes[seat])
        self._legal, self.is_over = (), True
        self._log("had-fewest", self._winner)

    def _give(self, kind: Kind, seat: int, cards: list[Card]) -> None:
        """Add cards to a seat's hand, and log that as an event of this kind."""
        for card in cards:
            self._hands[seat][card._slot].append(card)
        self._sizes[seat] += len(cards)
        self._log(kind, seat, cards)

    def _go_out(self, seat: int) -> bool:
        """Drop a player who has no cards left, and return whether that ends the hand."""
        if not self._out:
            self._winner = seat
        self._out.append(seat)
        self._next_seat = [self._next_seat[seat] if after == seat else after for after in self._next_seat]
        self._log("went-out", seat)
        if self.rules.play_on:
            if len(self._out) < len(self._sizes) - 1:
                return False
            self._log("lost", self._next_seat[seat])
        self._legal, self.is_over = (), True
        return True

    def _log(self, kind: Kind, seat: int | None, cards: Sequence[Card] = ()) -> None:
        if self._events is not None:
            player = None if seat is None else self.players[seat]
            self._events.append(Event(len(self._moves), kind, player, (*cards,), len(cards), self.suit))

    def undo(self) -> Move:
        """Take back the last move and return it, or raise `IndexError` if there is none."""
        if not self._moves:
            raise IndexError("there is no move to undo")
        *earlier, last = self._moves
        # The game is replayed from the start, since keeping what an undo needs would slow down every move.
        self._begin(self._start, earlier, log=self._events is not None)
        return last

    def copy(self) -> Game:
        """Return a game with the same history, which can be played on without changing this one."""
        clone = Game.__new__(type(self))
        clone._start, clone._has_plain_rules, clone._events = self._start, self._has_plain_rules, None
        clone._seat, clone._best_seat, clone._waiting = self._seat, self._best_seat, self._waiting
        clone._slot, clone._best_power, clone._next_seat = self._slot, self._best_power, self._next_seat
        clone._hands = [[*map(list, hand)] for hand in self._hands]
        clone._sizes, clone._stock, clone._moves = [*self._sizes], [*self._stock], [*self._moves]
        clone._trick, clone._passers, clone._out = [*self._trick], [*self._passers], [*self._out]
        clone._legal, clone._winner, clone.is_over = [*self._legal], self._winner, self.is_over
        return clone

    __copy__ = copy

    def after(self, move: Move | str) -> Game:
        """Return a copy of the game in which this move has been made."""
        clone = self.copy()
        clone.play(move)
        return clone

    def at(self, ply: int) -> Game:
        """Return a new game that stands as this one did after its first `ply` moves."""
        ply = whole(ply, "ply")
        if not 0 <= ply <= self.ply:
            raise IndexError(f"ply must be from 0 to {self.ply}, the number of moves made, not {ply}")
        return self.from_start(self._start, self._moves[:ply])

    # Looking

    @property
    def start(self) -> Start:
        """Return the position before the first move."""
        return self._start

    @property
    def rules(self) -> Rules:
        """Return the rules by which the game is played."""
        return self._start.rules

    @property
    def players(self) -> tuple[str, ...]:
        """Return the players' names, in the order of play."""
        return self._start.players

    @property
    def turn(self) -> str | None:
        """Return the name of the player in turn, or None if the hand is over."""
        return self._start.players[self._seat] if self._legal else None

    @property
    def hands(self) -> dict[str, Cards]:
        """Return each player's cards, by name and sorted by suit."""
        return {name: by_suit(chain(*hand)) for name, hand in zip(self.players, self._hands, strict=True)}

    @property
    def stock(self) -> Cards:
        """Return the cards of the stock, top card first."""
        return Cards(self._stock[::-1])

    @property
    def trick(self) -> Cards:
        """Return the cards on the table, in the order played."""
        return Cards(self._trick)

    @property
    def tricks(self) -> list[Trick]:
        """Return the tricks so far, including one that is still being played."""
        return Trick.begun(self.events())

    @property
    def suit(self) -> str | None:
        """Return the suit to follow, or None if no card has set one yet."""
        return None if self._slot == NO_SUIT else [*self.rules.pack.suits.values()][self._slot]

    @property
    def moves(self) -> tuple[Move, ...]:
        """Return the moves that have been made, in order."""
        return tuple(self._moves)

    @property
    def ply(self) -> int:
        """Return the number of moves that have been made."""
        return len(self._moves)

    def cards_left(self, player: str) -> int:
        """Return the number of cards that a player holds."""
        return self._sizes[self._seat_of(player)]

    def _seat_of(self, player: str) -> int:
        try:
            return self._start.players.index(player)
        except ValueError:
            raise no_such_player(player, self.players) from None

    @property
    def out(self) -> tuple[str, ...]:
        """Return the players who have run out of cards, in the order that they did so."""
        return tuple(self.players[seat] for seat in self._out)

    @property
    def winner(self) -> str | None:
        """Return the name of the winner, or None if there is none yet.

        The winner is the first player out or, where the fewest cards win, the one who ends with the
        fewest.
        """
        return None if self._winner is None else self.players[self._winner]

    @property
    def loser(self) -> str | None:
        """Return the last player holding cards, once a hand that is played on for a loser is over.

        Return None before that, and under any other rules.
        """
        return self.players[self._next_seat[self._seat]] if self.rules.play_on and self.is_over else None

    def has_won(self, player: str) -> bool:
        """Return whether a player is the winner or, where play goes on to find a loser, has gone out."""
        seat = self._seat_of(player)
        return seat == self._winner or seat in self._out

    def events(self, since: int = 0) -> list[Event]:
        """Return the events after the first `since` moves, or all of them if `since` is 0.

        The events show every card, even a hidden one. Use `view` for what one player has seen.
        """
        if self._events is None:
            # Simulations never ask for events, and logging would take most of their time. So the first
            # call replays the moves on a second game. From then on, this game logs each event itself.
            replay = Game.__new__(Game)
            replay._begin(self._start, self._moves, log=True)
            self._events = replay._events or []
        first = bisect_right(self._events, since, key=lambda event: event.ply) if since > 0 else 0
        return self._events[first:]

    def view(self, seat: str | None) -> View:
        """Return what the player named `seat` knows or, if `seat` is None, what an onlooker knows."""
        held = [] if seat is None else self._hands[self._seat_of(seat)]
        return View(
            events=tuple([event.seen_by(seat) for event in self.events()]),
            rules=self.rules,
            seat=seat,
            hand=by_suit(chain(*held)),
            hand_sizes=dict(zip(self.players, self._sizes, strict=True)),
            stock_size=len(self._stock),
            turn=self.turn,
            legal=tuple(self._legal) if seat == self.turn else (),
            trick=self.trick,
            suit=self.suit,
            out=self.out,
        )

    def position_key(self) -> Hashable:
        """Return a value that two lines of play from one game share only if the rest will play alike."""
        hands = [frozenset([card._order for card in chain(*hand)]) for hand in self._hands]
        trick = [card._order for card in self._trick]
        turn = (self._seat, self._best_seat, self._best_power, self._slot, self._waiting, self._winner)
        return (*hands, *trick, len(self._stock), turn, *self._passers, len(self._passers))

    def __repr__(self) -> str:
        rules, players, hands, stock, lead = self._start
        keywords = {"stock": spell(stock), "lead": lead, "game": rules.game, **rules.options}
        keywords["moves"] = [str(move) for move in self._moves]
        arguments = "".join(f", {key}={value!r}" for key, value in keywords.items() if value)
        return f"Game({dict(zip(players, map(spell, hands), strict=True))!r}{arguments})"

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows for the game."""
        return picture(self)

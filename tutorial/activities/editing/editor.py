"""This is the editor, which shows a record and its table side by side. Changing either changes the other."""

from dataclasses import replace

from cangkul import Action, Card, Game, GameError, Record, Rules
from cangkul.notation import tidy
from cangkul.record import Entry
from cangkul.record.typed import MAX_BYTES
from cangkul.start import is_dealt
from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require, whole_number
from tutorial.actions.audience import Audience
from tutorial.actions.turns import MOVE_VERBS, Turns
from tutorial.activities import handout
from tutorial.course.script import load_script
from tutorial.course.sharing import Shared, modes
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, FieldsBlock, StepView
from tutorial.screen.screen import Control, Screen, Spread
from tutorial.words.language import _
from tutorial.words.names import move_name
from tutorial.words.refusals import describe

from . import annotating, branches, edits
from .branches import Fork, Path

MOST_UNDOS = 12  # Each undo step is a whole record, and all of them are sent with every action.
# An action that begins like one of these may replace a whole hand of arranged cards.
REPLACING_ACTIONS = ("deal", "afresh", "set players ", "set game ", "set file ")


class Editor(forms.Form):
    """The editor keeps `text`, exactly as it was typed, and `record`, the last version of it that could be read."""

    def __init__(self, text: str) -> None:
        self.text, self.record = text, Record.parse(text)
        self.fault = ""  # This says why the text cannot be read, if it cannot.
        self.earlier: list[str] = []  # These are the texts before each of the latest changes, for Undo.
        # This is the field that was typed in last. A run of typing in it is one step of Undo.
        self.typing = ""
        self.seed = self.dealt = "1"  # These are the seed as it is typed, and as it was at the last deal.
        # This is the number of moves shown, or None while the cards are being arranged.
        self.ply: int | None = None
        self.path: Path = ()  # This leads to the line whose moves are shown.
        # This is a key of `MARKS` while the teacher chooses a variation in place of move number `ply`.
        self.adding = ""
        self.picked: Card | None = None  # This card has been tapped, to be moved to another pile.
        self.turns: Turns | None = None  # This is kept only after an illegal move, to explain the refusal.
        self.shared: list[Block] = []  # These blocks show the link or notebook cell just asked for.

    def actions(self) -> list[str]:
        actions = [f"earlier {text}" for text in self.earlier]
        if self.fault:  # The record that the table shows must be restored before the unreadable text.
            actions.append(f"set record {self.record}")
        actions += [f"set record {self.text}", f"set seed {self.seed}"]
        if self.dealt != "1":
            actions.append(f"dealt {self.dealt}")
        if self.typing:
            actions.append(f"typing {self.typing}")
        if self.ply is not None:
            actions.append(f"goto {self.ply}{branches.spell_path(self.path)}")
        if self.adding:
            actions.append(f"add {self.adding}")
        if self.picked:
            actions.append(f"pick {self.picked}")
        return actions

    def prepare(self, action: str) -> None:
        """End a run of typing if this action is elsewhere, and keep the text for Undo before it is typed over."""
        verb, _space, rest = action.partition(" ")
        field = rest.partition(" ")[0] if verb == "set" else ""
        if field != self.typing:
            self.typing = ""
        if field == "record":
            self._keep_for_undo("record")

    # The text

    def _set_text(self, text: str) -> None:
        """Replace the text, and the record too if the text can be read. Otherwise set `fault`."""
        self.text, self.picked, self.adding = text[: MAX_BYTES + 1], None, ""
        try:
            record = Record.parse(self.text)
        except GameError as error:
            self.fault = describe(error)
            return
        length_before = len(self._line)
        self.record, self.fault = record, ""
        try:
            length = len(self._line)
        except IndexError:  # The variation that was shown has gone.
            self.ply, self.path = min(self.path[0].ply + 1, len(record.entries)), ()
            return
        if self.ply is not None and length != length_before:
            self.ply = length

    @property
    def _line(self) -> branches.Line:
        """Return the moves of the line that is shown, from the game's start."""
        return branches.line_at(self.record, self.path)

    def act(self, action: str) -> None:
        """Carry out an action, and tell the teacher if it has replaced cards that she had arranged."""
        hands_before = set(self.record.start.hands)
        may_replace = action.startswith(REPLACING_ACTIONS)
        was_untouched = may_replace and self._is_untouched
        super().act(action)
        has_lost_a_hand = may_replace and not hands_before <= set(self.record.start.hands)
        if has_lost_a_hand and not was_untouched and not self.remark:
            self.remark = _("The cards that you had arranged have been replaced. Undo brings them back.")

    @property
    def _is_untouched(self) -> bool:
        """Return whether a new deal would lose nothing, because no card has been moved or played."""
        return not self.record.entries and any(
            is_dealt(self.record.start, seed) for seed in (self.seed, self.dealt)
        )

    def on_dealt(self, seed: str) -> None:
        """Restore the seed of the last deal, without dealing."""
        self.dealt = forms.seed(seed)

    def _redealt(self, rules: Rules, players: int) -> Record:
        """Return the record dealt again from the typed seed, and note that seed as the last one dealt."""
        record = edits.redeal(self.record, rules, players, self.seed)
        self.dealt = self.seed
        return record

    def on_earlier(self, text: str) -> None:
        """Add a text to the undo history, dropping the oldest texts if there are too many or they are too long."""
        self.earlier = [*self.earlier, text][-MOST_UNDOS:]
        while len(self.earlier) > 1 and sum(map(len, self.earlier)) > MAX_BYTES:
            del self.earlier[0]

    def on_typing(self, field: str) -> None:
        """Restore the name of the field that was typed in last."""
        self.typing = field

    def _keep_for_undo(self, typed_in: str = "") -> None:
        """Add the text to the undo history, unless a run of typing is going on.

        `typed_in` names the field, if the coming change is made by typing.
        """
        if not self.typing:
            self.on_earlier(self.text)
        self.typing = typed_in

    def on_afresh(self, _rest: str) -> None:
        """Start again from the default deal."""
        self._keep_for_undo()
        self.ply, self.path, self.seed = None, (), "1"
        self._set_text(str(_first_deal()))

    def on_undo(self, _rest: str) -> None:
        require(self.earlier)
        self._set_text(self.earlier.pop())

    def on_revert(self, _rest: str) -> None:
        """Replace a text that cannot be read with the record that the table shows."""
        self.on_earlier(self.text)
        self._set_text(str(self.record))

    # The table

    def _change_record(self, record: Record, typed_in: str = "") -> None:
        """Replace the record and its text, in a way that can be undone."""
        if record.remarks != self.record.remarks:
            self.remark = _(
                "Some moves no longer fit. They are kept as comments at the top of the record, which pupils do not see."
            )
        self._keep_for_undo(typed_in)
        self._set_text(str(record))

    def on_set(self, rest: str) -> None:
        """Change a field of the form. `rest` is the field's name and then its value."""
        field, _space, value = rest.partition(" ")
        if field == "record":
            self._set_text(value)
        elif field == "seed":
            self.seed = forms.seed(value)
        elif field == "file":
            text = forms.uploaded(value)
            self.on_earlier(self.text)
            self._set_text(text)
        else:
            require(not self.fault)  # The table must not write over typing that is still being mended.
            is_typed = field in ("title", "note", "intro") or field.startswith("name")
            self._change_record(self._edited_record(field, value), field if is_typed else "")

    def _edited_record(self, field: str, value: str) -> Record:
        """Return the record as it would be with this field changed."""
        record, start = self.record, self.record.start
        last_seat = len(start.players) - 1
        if field in forms.RULE_FIELDS:
            rules = forms.changed_rules(start.rules, field, value)
            if self._is_untouched or rules.pack.ranks != start.rules.pack.ranks:
                return self._redealt(rules, min(len(start.players), rules.max_players))
            return edits.with_rules(record, rules)
        if field == "players":
            count = whole_number(value, start.rules.max_players, least=2)
            if self._is_untouched:
                return self._redealt(start.rules, count)
            return edits.with_players(record, count, self.seed)
        if field == "lead":
            return edits.restart(record, start._replace(lead=start.players[whole_number(value, last_seat)]))
        if field == "title":
            return replace(record, title=tidy(value))
        if field == "begin":
            return replace(record, begin=whole_number(value, len(record.entries)))
        if field in ("note", "intro", "mark"):
            require(self.ply and (field != "mark" or value in annotating.MARKS))
            words = annotating.MARKS[value] if field == "mark" else tidy(value)
            return branches.with_entry(record, self.path, (self.ply or 0) - 1, **{field: words})
        return edits.rename(record, whole_number(field.removeprefix("name"), last_seat), value)

    def on_deal(self, _rest: str) -> None:
        require(not self.fault)
        start = self.record.start
        self._change_record(self._redealt(start.rules, len(start.players)))

    def on_pick(self, code: str) -> None:
        """Choose the card with this code to be moved, or let go of it if it is already chosen."""
        card = self.record.start.rules.pack.cards.get(code)
        require(card and not self.fault)
        self.picked = None if card is self.picked else card

    def on_put(self, pile: str) -> None:
        """Move the chosen card. `pile` is an index in `edits.piles`."""
        target = whole_number(pile, len(self.record.start.players) + 1)
        if self.picked:
            self._change_record(edits.move_card(self.record, self.picked, target))

    def on_arrange(self, _rest: str) -> None:
        """Switch from playing moves to arranging the cards."""
        self.ply, self.path, self.adding = None, (), ""

    def on_goto(self, rest: str) -> None:
        """Show the game after some moves. `rest` is their number, and then the path to a variation, if any."""
        ply, _space, forks = rest.partition(" ")
        path = self._read_path(forks)
        self._show(whole_number(ply, len(branches.line_at(self.record, path))), path)

    def _read_path(self, text: str) -> Path:
        """Return the path that `spell_path` wrote. Raise `BadActionError` if it leads to no line."""
        pairs = [fork.partition(".")[::2] for fork in text.split()]
        path = tuple(Fork(*(whole_number(number, MAX_BYTES) for number in pair)) for pair in pairs)
        try:
            branches.line_at(self.record, path)
        except IndexError:
            raise BadActionError(text) from None
        return path

    def _show(self, ply: int, path: Path) -> None:
        """Show the game after `ply` moves of a line. A variation is left if `ply` is before its first move."""
        self.ply, self.path = ply, tuple(fork for fork in path if fork.ply < ply)
        self.picked, self.adding = None, ""

    def on_next(self, _rest: str) -> None:
        require(self.ply is not None and self.ply < len(self._line))
        self._show((self.ply or 0) + 1, self.path)

    def on_back(self, _rest: str) -> None:
        require(self.ply)
        self._show((self.ply or 0) - 1, self.path)

    def on_add(self, kind: str) -> None:
        """Wait for a move to be played in place of the last one shown. `kind` is "mistake" or "right"."""
        require(kind in ("mistake", "right") and self.ply and not self.path and not self.fault)
        self.adding = kind

    def on_remove(self, forks: str) -> None:
        """Remove the variation that is shown. The action names it, so that a second tap removes no other."""
        path = self.path
        require(path and path == self._read_path(forks) and not self.fault)
        self._change_record(branches.with_line(self.record, path, ()))
        self._show(path[-1].ply + 1, path[:-1])
        self.remark = _("The variation has been removed. Undo brings it back.")

    def _game(self) -> Game:
        """Return a new game at the position on the table."""
        return branches.game_on_line(self.record, self.path, (self.ply or 0) - 1 if self.adding else self.ply)

    def delegate(self, action: str) -> None:
        """Try a move at the position shown, and put it into the record if it is legal."""
        require(self.ply is not None and not self.fault and action.partition(" ")[0] in MOVE_VERBS)
        game = self._game()
        ply, player, self.turns = game.ply, game.turn or "", _turns(game)
        self.turns.act(action)
        if not self.turns.refused:
            self.turns = None
            self._put_move(ply, Entry(player, game.moves[-1]))

    def _put_move(self, ply: int, new: Entry) -> None:
        """Put a move after `ply` others, and show it. If the record has that move already, only show it."""
        path, old = self.path, self._line[ply : ply + 1]
        tried = [line[0].move for entry in old for line in ((entry,), *entry.variations)]
        if self.adding and new.move in tried:
            self.remark = _("The record has that move already. Choose another.")
            return
        if self.adding:
            marked = new._replace(mark=annotating.MARKS[self.adding])
            self._change_record(edits.with_variation(self.record, ply, marked))
            tried.append(new.move)
        if new.move not in tried:
            self._change_record(edits.with_move(self.record, path, ply, new))
        elif place := tried.index(new.move):
            path += (Fork(ply, place - 1),)
        self._show(ply + 1, path)

    def on_share(self, rest: str) -> None:
        """Show a link to the record. `rest` is one of the record's `modes`, and then the opening page's address."""
        mode, _space, page = rest.partition(" ")
        require(mode in modes(self.record) and not self.fault)
        self.shared = handout.shared_link(page, Shared(replace(self.record, remarks=""), mode))

    def on_cell(self, _rest: str) -> None:
        """Show Python code for a notebook cell: the whole record if it has questions, or else the position."""
        require(not self.fault)
        if self.record.needs_format_2:
            self.shared = [handout.annotated_cell(replace(self.record, remarks=""))]
        else:
            self.shared = [handout.notebook_cell(self._game(), self.record.title)]

    # The screen

    def screen(self, audience: Audience) -> Screen:
        screen = Screen(self.record.title or _("The editor"), presentable=False, fills_phone=False)
        if self.fault:
            screen.say("bad", self.fault)
            screen.say("why", _("The table shows the last position that could be read. Your typing is kept."))
        screen.say("bad", self.remark)
        if self.ply is None:
            self._show_piles(screen)
        else:
            self._show_moves(screen, self.ply)
        arrange, play, last = _("Arrange the cards"), _("Play moves"), len(self.record.entries)
        screen.steps = [
            StepView(action="arrange", label=arrange, text=arrange, current=self.ply is None),
            StepView(action=f"goto {last}", label=play, text=play, current=self.ply is not None),
        ]
        screen.beside.append(blocks.fields(blocks.field("record", _("The record"), self.text, "lines")))
        screen.tools += [
            Control("undo", _("Undo"), bool(self.earlier)),
            Control("afresh", _("Start afresh"), self.text != str(_first_deal())),
            handout.download(self.text),
        ]
        upload = blocks.fields(blocks.field("file", _("Open a record from a file"), kind="file"))
        if self.fault:
            screen.controls = [Control("revert", _("Go back to what the table shows"))]
            screen.below = [upload]
        else:
            screen.above, screen.below = self._deal_fields(), [self.naming(), upload]
            screen.below += [blocks.text("main", _("Hand it out"))]
            screen.below += handout.offers(self.record, self.seed)
            screen.below += [blocks.buttons(Control("cell", _("As a notebook cell"))), *self.shared]
        return screen

    def _show_piles(self, screen: Screen) -> None:
        piles = edits.piles(self.record)
        labels = [*self.record.start.players, _("Stock, top card first"), _("Out of play")]
        spread = Spread(list(zip(labels, piles, strict=True)), compact=True)
        screen.boards = [spread]
        if self.fault:
            return
        spread.taps = {card: f"pick {card}" for pile in piles for card in pile}
        spread.marks = {self.picked: "chosen"} if self.picked else {}
        spread.row_controls = {
            row: Control(f"put {row}", _("Move here"), bool(self.picked)) for row in range(len(piles))
        }
        screen.say("ask", _("Tap a card, and then “Move here” where you want it."))

    def _show_moves(self, screen: Screen, ply: int) -> None:
        game = self._game()
        turns, total = self.turns or _turns(game), len(self._line)
        scene = turns.scene(None, game.players, live=not self.fault)
        screen.boards = [scene]
        screen.counter = _("Move {number} of {total}", number=ply, total=total)
        if self.fault:
            return
        if not turns.say_refusal(screen, None) and not self.adding:
            turns.say_last_move(screen, None, game.players)
        if game.turn:
            screen.say("ask", self._prompt(game, ply))
            screen.controls = turns.move_controls()
            if game.rules.standing_stock and Action.DRAW in game.legal_moves():
                screen.controls.append(Control("play topple", _("Topple")))
        if self.adding:
            screen.controls.append(Control(f"goto {ply}", _("Cancel")))
            return
        screen.say("note", annotating.where_we_are(self.record, self.path), first=True)
        screen.beside += annotating.panel(self.record, self.path, ply)
        # A tap or some typing that has had to wait must not be applied to another line.
        screen.topic = branches.spell_path(self.path)
        screen.tools = [
            Control("back", _("Back"), ply > 0),
            Control("next", _("Next"), ply < total),
        ]
        screen.repeats = {"next": "record", "back": "record"}

    def _prompt(self, game: Game, ply: int) -> str:
        if not self.adding:
            return _("It is {name}'s turn.", name=game.turn)
        move = move_name(self._line[ply - 1].move)
        if self.adding == "mistake":
            return _("Play the mistake that {name} might make in place of {move}.", name=game.turn, move=move)
        return _("Play another right move for {name}, in place of {move}.", name=game.turn, move=move)

    def _deal_fields(self) -> list[Block]:
        rules, players, *_rest = self.record.start
        deal = [
            forms.count_field("players", _("Players"), len(players), 2, rules.max_players),
            blocks.field("seed", _("Seed"), self.seed),
        ]
        return [blocks.fields(*forms.rule_fields(rules), *deal, button=Control("deal", _("Deal")))]

    def naming(self) -> FieldsBlock:
        """Return the fields for the title, the players' names and who leads first."""
        players, lead = self.record.start.players, self.record.start.lead
        names = [
            blocks.field(f"name{seat}", _("Player {number}", number=seat + 1), name)
            for seat, name in enumerate(players)
        ]
        leader = blocks.select(
            "lead",
            _("First lead"),
            players.index(lead),
            {str(seat): name for seat, name in enumerate(players)},
        )
        return blocks.fields(blocks.field("title", _("Title"), self.record.title), *names, leader)


def _turns(game: Game) -> Turns:
    return Turns(game, game.players, accidents=False)


def _first_deal() -> Record:
    return Record.from_game(Game.deal(players=3, seed=1))


def build(record: str | None = None) -> Editor:
    """Return an editor on this record, or on the default deal if none is given."""
    return Editor(str(load_script(record).record if record else _first_deal()))

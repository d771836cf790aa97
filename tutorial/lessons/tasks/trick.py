"""The tasks "winner", "leader", "pickup" and "count" ask about a trick that has just ended."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from cangkul import Game, Take
from cangkul.cards import JOKER
from cangkul.events import PICKED_UP, Trick, players_of
from tutorial.lessons.features import FinishedTrick, finished_trick, trick_features
from tutorial.lessons.paper_form import PaperPart, trick_parts
from tutorial.lessons.quiz import NOBODY, MultipleChoice, Quiz
from tutorial.lessons.search import SearchedTask
from tutorial.lessons.steps import Drill
from tutorial.lessons.task import QuizTask
from tutorial.screen.screen import Scene
from tutorial.words.language import N_, _, join
from tutorial.words.names import card_count, card_name, card_names
from tutorial.words.narration import despite_turned, why_lead


class AboutATrick(QuizTask, SearchedTask):
    """This is the base class of the tasks that ask how one trick ends."""

    is_about_a_finished_trick = True
    # Whether the trick stays on the felt once the question has been answered.
    keeps_the_trick: ClassVar[bool] = False

    @abstractmethod
    def ask(self, trick: Trick, players: Sequence[str]) -> MultipleChoice: ...

    def taken_back(self, game: Game) -> Game:
        while game.moves and isinstance(game.moves[-1], Take):
            game = game.at(game.ply - 1)
        return game

    def fault(self, game: Game) -> str | None:
        if not players_of(Trick.last(game.events()).latest, "won-trick"):
            return "it needs a trick that has just been won. End moves= with the last card or pass of a trick"
        return self.trick_fault(finished_trick(game))

    def trick_fault(self, trick: Trick) -> str | None:
        """Return why this particular task cannot be set on the finished trick, or None if it can."""
        return None

    def features(self, game: Game) -> FinishedTrick | None:
        return trick_features(game)

    def quiz(self, game: Game, drill: Drill) -> Quiz:
        before = Scene(game, game.players, frozen=True, asking=True)
        after = Scene(game, game.players, frozen=self.keeps_the_trick)
        return Quiz(self.ask(finished_trick(game), game.players), before, after)

    def paper_parts(self, game: Game, quiz: Quiz) -> list[PaperPart]:
        return trick_parts(Scene(game, [], frozen=True, asking=True))


class Winner(AboutATrick):
    name, keeps_the_trick = "winner", True
    title, rule = N_("Whose card is highest?"), "trick"

    def ask(self, trick: Trick, players: Sequence[str]) -> MultipleChoice:
        return who_wins(trick, players)


class Leader(AboutATrick):
    name = "leader"
    title, rule = N_("Who leads next?"), "trick"

    def trick_fault(self, trick: Trick) -> str | None:
        if trick.next_leader:
            return None
        return 'the hand ends with this trick, so nobody leads. Use the task "ending"'

    def rule_at(self, game: Game) -> str:
        return "lead-after-pickup" if finished_trick(game).takers else self.rule

    def ask(self, trick: Trick, players: Sequence[str]) -> MultipleChoice:
        return who_leads(trick, players)


class WhoPicksUp(AboutATrick):
    name = "pickup"
    title, rule = N_("Who picks up?"), "pickup"

    def ask(self, trick: Trick, players: Sequence[str]) -> MultipleChoice:
        return who_picks_up(trick, players)


class CardsPickedUp(AboutATrick):
    name = "count"
    title, rule = N_("How many cards are picked up?"), "pickup"

    def trick_fault(self, trick: Trick) -> str | None:
        if trick.takers:
            return None
        return 'nobody picks up from this trick. Let someone pass, or use the task "pickup"'

    def ask(self, trick: Trick, players: Sequence[str]) -> MultipleChoice:
        return how_many(trick, players)


def _labels(players: Sequence[str]) -> dict[str, str]:
    return {name: name for name in players}


def _why_not_highest(name: str, trick: Trick) -> str:
    card, best = trick.plays.get(name), trick.best
    if best is None:
        return _("Nobody played to the turned card. Look for who went first.")
    if card is None:
        return _("{name} played no card to that trick. Look for the highest card that was played.", name=name)
    if best is JOKER:
        return _("Not the {card}: the joker beats every card.", card=card_name(card))
    return _("The {card} is lower than the {best}.", card=card_name(card), best=card_name(best))


def who_leads_prompt(trick: Trick) -> str:
    """Return a prompt that lists the cards of a trick that has left the felt, and asks who leads next."""
    plays = [
        _("the {card} from {name}", card=card_name(card), name=name) for name, card in trick.plays.items()
    ]
    if trick.turned:
        plays.insert(0, _("the {card} from the stock", card=card_name(trick.turned)))
    return _("That trick held {cards}. Who leads the next one?", cards=join(plays))


def who_wins(trick: Trick, players: Sequence[str]) -> MultipleChoice:
    winner = trick.winner or ""
    wrong = {name: _why_not_highest(name, trick) for name in players if name != winner}
    reason = _(
        "{name}'s {card} is the highest card of the trick.",
        name=winner,
        card=card_name(trick.plays[winner]),
    )
    labels = _labels(players)
    if trick.turned:
        labels[NOBODY] = _("Nobody")
        wrong[NOBODY] = _("The turned card does not count. Look for the highest card that a player played.")
    return MultipleChoice(
        _("Who played the highest card of this trick?"), labels, wrong, despite_turned(trick, reason)
    )


def who_leads(trick: Trick, players: Sequence[str]) -> MultipleChoice:
    winner, leader = trick.winner, trick.next_leader
    wrong = {name: _why_not_highest(name, trick) for name in players if name != leader}
    if winner and winner != leader:
        wrong = dict.fromkeys(
            wrong,
            _(
                "{name} played highest, but is out. Look for the next player after {name} who holds cards.",
                name=winner,
            ),
        )
    return MultipleChoice(_("Who leads the next trick?"), _labels(players), wrong, why_lead(trick, None))


def who_picks_up(trick: Trick, players: Sequence[str]) -> MultipleChoice:
    """Ask who picks up from a trick. Anyone who gets a card is a right answer."""
    passers = trick.passed
    takers = list(dict.fromkeys(trick.takers))
    wrong = {}
    for name in players:
        if name not in passers:
            wrong[name] = _(
                "Only a player who passes can be made to pick up, and that is not {name}.", name=name
            )
        elif not takers:
            wrong[name] = _("{name} passed, but in this game a pass costs nothing.", name=name)
        elif name not in takers:
            wrong[name] = _(
                "{name} passed, but the cards run out before {name}'s turn to take one.", name=name
            )
    if takers:
        wrong[NOBODY] = _("A trick in which someone passes is not set aside. Look for who has to pass.")
    if not passers:
        reason = _("Everyone played, so the trick is set aside.")
    elif not takers:
        reason = _("A pass costs nothing in this game, so the trick is set aside.")
    elif len(passers) == 1:
        reason = _("{name} is the only one to pass, and picks up the whole trick.", name=takers[0])
    elif len(takers) == 1:
        reason = _("{name} passed first, and takes the only card.", name=takers[0])
    elif len(takers) < len(passers):
        reason = _(
            "{names} passed first, and get one card each. None is left for the rest.", names=join(takers)
        )
    else:
        reason = _("{names} passed, so they share out the trick.", names=join(takers))
    labels = _labels(players) | {NOBODY: _("Nobody")}
    return MultipleChoice(_("Who picks up from this trick?"), labels, wrong, reason)


def how_many(trick: Trick, players: Sequence[str]) -> MultipleChoice:
    """Ask how many cards the first player who passed picks up."""
    passers, played = trick.passed, trick.cards
    name = passers[0]
    picked_up = sum(event.size for event in trick.events if event.kind in PICKED_UP and event.player == name)
    if len(passers) == 1:
        clue = _("{name} is the only one who passed. Count the cards in the trick.", name=name)
        reason = _("{name} passed, and so picks up the {cards}.", name=name, cards=card_names(played))
    else:
        clue = _(
            "{names} take one card each in turn, until none is left. {name} starts.",
            names=join(passers),
            name=name,
        )
        reason = _(
            "The cards go to {names}, in that order. So {name} gets {cards}.",
            names=join(trick.takers),
            name=name,
            cards=card_count(picked_up),
        )
    labels = {str(count): card_count(count) for count in range(len(played) + 2)}
    wrong = {key: _("Not quite. {clue}", clue=clue) for key in labels if int(key) != picked_up}
    return MultipleChoice(_("How many cards does {name} pick up?", name=name), labels, wrong, reason)

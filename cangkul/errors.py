"""What the engine raises for bad input. An illegal move is the `referee`'s to name."""


class GameError(ValueError):
    """Text that cannot be read, or a position or rules that cannot be.

    The `sentence` and its `fields` are kept apart, so that a caller can translate it.
    """

    def __init__(self, sentence: str, /, **fields: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.fields = fields

    def __str__(self) -> str:
        return self.sentence.format(**self.fields) if self.fields else self.sentence

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickle without `__init__`, whose arguments differ in each subclass."""
        return type(self).__new__, (type(self), *self.args), self.__dict__


class RecordError(GameError):
    """A record that is refused: the `line` at fault, if there is one, and the `cause`."""

    def __init__(self, line: int | None, cause: GameError) -> None:
        super().__init__(f"Line {line}: {cause}" if line else str(cause))
        self.line = line
        self.cause = cause

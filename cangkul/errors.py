"""Defines the errors that the engine raises for bad input. `IllegalMoveError` is in `referee`."""


class GameError(ValueError):
    """The engine raises this for text that it cannot read, and for an impossible position or rules.

    The message's `sentence` and its `fields` are kept apart, so that a caller can translate it.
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
    """The engine raises this for a record that it refuses.

    `line` is the number of the line at fault, if there is one, and `cause` is the error in that line.
    """

    def __init__(self, line: int | None, cause: GameError) -> None:
        super().__init__(f"Line {line}: {cause}" if line else str(cause))
        self.line = line
        self.cause = cause

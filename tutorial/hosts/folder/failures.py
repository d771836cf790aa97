"""This module says in one line why a notebook's cell has failed."""

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from tutorial.words.language import _

CELL_FAILURES = (CellExecutionError, CellTimeoutError, DeadKernelError)


def cause_of(error: Exception) -> str:
    """Return a sentence for the author that explains one of the `CELL_FAILURES`."""
    if isinstance(error, CellExecutionError) and error.ename == "StdinNotImplementedError":
        return _(
            "It waits for typing, which a page cannot give it. To ask your pupils something, use `question`."
        )
    if isinstance(error, CellExecutionError):
        return f"{error.ename}: {error.evalue}"
    if isinstance(error, DeadKernelError):
        return _("It ended the Python that was running it.")
    return _("It took too long.")


def cell_failure(file: str, error: Exception) -> str:
    """Return the message that says that a cell of `file` has failed, and why."""
    return _("A cell of {file} failed: {cause}", file=file, cause=cause_of(error))

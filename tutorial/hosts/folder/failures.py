"""The ways in which a notebook's cell fails, each in one line."""

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from tutorial.words.language import _

CELL_FAILURES = (CellExecutionError, CellTimeoutError, DeadKernelError)


def cell_failure(file: str, error: Exception) -> str:
    if isinstance(error, CellExecutionError):
        cause = f"{error.ename}: {error.evalue}"
    elif isinstance(error, DeadKernelError):
        cause = _("It ended the Python that was running it.")
    else:
        cause = _("It took too long.")
    return _("A cell of {file} failed: {cause}", file=file, cause=cause)

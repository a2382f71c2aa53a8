class EspalierError(Exception):
    """A failure, with the command line's message. `code` is its kind, such as `not-found`."""

    def __init__(self, message: str, code: str = "invalid") -> None:
        super().__init__(message)
        self.code = code


class CliError(EspalierError):
    """The `espalier` command is missing, does not match this package, or has stopped."""


class EspalierWarning(UserWarning):
    """What the command line prints as a warning, such as a file that was not read."""

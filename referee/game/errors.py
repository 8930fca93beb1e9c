"""The two ways in which input is turned down."""


class RefereeError(Exception):
    """Anything that is the input's fault. Its text can be shown to a user as it is."""


class CannotBe(RefereeError):
    """A line or value that cannot be read, or cannot be so. It accuses nobody."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class FileError(RefereeError):
    """A file that cannot be read or written at all."""

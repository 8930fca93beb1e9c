"""The two ways in which input is turned down."""


class RefereeError(Exception):
    """Anything that is the input's fault. Its text can be shown to a user as it is."""


class CannotBe(RefereeError):
    """A line or value that cannot be read, or cannot be so. It accuses nobody."""

    def __init__(self, code: str, message: str, typing: str = "") -> None:
        """`typing` says what to type instead, which is of no use to one who taps."""
        super().__init__(f"{message} {typing}" if typing else message)
        self.code, self.plain = code, message


class FileError(RefereeError):
    """A file that cannot be read or written at all."""

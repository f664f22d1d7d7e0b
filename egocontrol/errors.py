"""The error that users are meant to read."""


class InputError(ValueError):
    """A file or an option cannot be used. The message is one line that names the cause."""

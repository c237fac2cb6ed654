"""The one error that is the user's to fix."""


class InputError(ValueError):
    """A problem with the user's input or arguments. The message names the cause and the cure."""

"""Failures that whoever hosts the bot must mend."""


class SetupError(Exception):
    """Its message is one plain sentence, shown without a traceback."""

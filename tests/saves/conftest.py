from tests.support.commands import book, command, own_data  # noqa: F401

from tests.support.commands import book, command, hub, own_data  # noqa: F401

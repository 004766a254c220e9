from tests.support.commands import book, command, hub, own_data  # noqa: F401
from tests.support.house import house  # noqa: F401

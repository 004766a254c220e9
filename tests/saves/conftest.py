from tests.support.commands import book, command, own_data  # noqa: F401
from tests.support.house import house  # noqa: F401

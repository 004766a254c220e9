import pytest

_LISTENING_FOLDERS = ("audio", "bench", "evening", "hearing")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that play sound in real time, or run a speech model, share one worker, so that none starves another."""
    for item in items:
        listens = item.path.parent.name in _LISTENING_FOLDERS and item.get_closest_marker("slow")
        if listens or "whisper_base" in item.fixturenames or "virtual_room" in item.function.__code__.co_names:
            item.add_marker(pytest.mark.xdist_group("sound"))


@pytest.fixture(scope="session", autouse=True)
def _no_real_home(tmp_path_factory):
    """No test reads the developer's settings or writes into their history. Models stay in the usual cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GM_DATA_DIR", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def whisper_base():
    """The model's folder. Giving it as --model keeps the large model out of a test."""
    from tests.support.recognisers import folder_of

    return folder_of("whisper-base")

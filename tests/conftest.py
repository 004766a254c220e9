import pytest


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

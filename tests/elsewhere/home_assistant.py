"""Run by `.ci/home-assistant`, in Home Assistant's own Python: its Wyoming conversation agent plays a game with gm."""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import homeassistant
from homeassistant.core import Context, HomeAssistant


def requirements(component, seen):
    """The packages that an integration needs, with those of the integrations that it depends on."""
    if component in seen:
        return
    seen.add(component)
    manifest = json.loads((Path(homeassistant.__path__[0]) / "components" / component / "manifest.json").read_bytes())
    yield from manifest.get("requirements", ())
    for other in manifest.get("dependencies", ()):
        yield from requirements(other, seen)


async def play(port, folder):
    from homeassistant.components.conversation import ConversationInput
    from homeassistant.components.wyoming.conversation import WyomingConversationEntity
    from homeassistant.components.wyoming.data import WyomingService

    service = await WyomingService.create("127.0.0.1", port)
    assert service.platforms == ["conversation"]
    agent = WyomingConversationEntity(SimpleNamespace(entry_id="gm"), service)
    agent.hass = HomeAssistant(folder)
    assert agent.supported_languages == ["it"]

    async def say(text):
        heard = {"conversation_id": None, "device_id": None, "satellite_id": None, "agent_id": "conversation.gm"}
        result = await agent.async_process(ConversationInput(text=text, context=Context(), language="it", **heard))
        return result.response.speech["plain"]["speech"], result.continue_conversation

    assert "Anna e Marco" in (await say("Anna e Marco abbinamento perfetto"))[0]
    assert (await say("abbinamento perfetto"))[1], "a question keeps the speaker listening"
    assert "Giulia" in (await say("Anna e Giulia"))[0]
    assert "Potete" in (await say("accendi la luce"))[0]
    assert "quattro" in (await say("quanti punti ha Anna?"))[0]
    await agent.hass.async_stop(force=True)


def main(gm):
    command = [gm, "wyoming", "--port", "0", "--json", "--start", "--players", "Anna,Marco,Giulia"]
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            uri = next(event["uri"] for event in map(json.loads, server.stdout) if event["type"] == "wyoming")
            asyncio.run(play(urlsplit(uri).port, folder))
        finally:
            server.terminate()
    print("Home Assistant's Wyoming agent plays a game")


if __name__ == "__main__":
    if sys.argv[1] == "requirements":
        print(*requirements("wyoming", set()), *requirements("hassio", set()), sep="\n")  # the first imports both
    else:
        main(sys.argv[1])

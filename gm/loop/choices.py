"""Makes the table's choices last: they outrank the settings file until that is edited, and a flag outranks them."""

from dataclasses import asdict, dataclass, fields, replace

from gm.dialogue.core.preferences import Talk
from gm.dialogue.core.setup import Setup
from gm.messages.actions import ActionSet
from gm.messages.choices import Choices
from gm.problem import Problem
from gm.saves.memory import KeptChoice
from gm.settings import Settings, validated

_KEYS = tuple(field.name for field in fields(Choices))


@dataclass(frozen=True)
class Sources:
    written: Settings
    """The settings file alone."""
    flags: frozenset[str]
    """The settings that the command line gave."""

    def apply(self, setup: Setup, settings: Settings, chosen: dict[str, KeptChoice]) -> Setup:
        for key in _KEYS:
            choice = chosen.get(key)
            if choice and key not in self.flags and choice.instead_of == getattr(self.written, key):
                settings = _with(settings, key, choice.value)
        return replace(
            setup,
            talk=Talk[settings.talk.upper()],
            own_cards=settings.cards == "own",
            actions=ActionSet(settings.actions),
            volume=settings.volume,
            speed=settings.speed,
            chosen=frozenset(chosen),
        )

    def to_keep(self, choices: Choices, keys: tuple[str, ...]) -> dict[str, KeptChoice]:
        return {
            key: KeptChoice(value, getattr(self.written, key)) for key, value in asdict(choices).items() if key in keys
        }


def _with(settings: Settings, key: str, value: str | float) -> Settings:
    """A value that was spoilt by hand is passed over."""
    try:
        return validated(replace(settings, **{key: value}))  # type: ignore[arg-type]
    except Problem:
        return settings

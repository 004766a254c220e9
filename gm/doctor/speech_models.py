"""Whether the models that hear are whole, or can be fetched."""

from collections.abc import Iterator

from gm.doctor.finding import Finding, Severity
from gm.doctor.folders import cannot_write
from gm.hearing.engines.registry import ENGINES, SMALL, EngineKind, load_folder
from gm.loop.choice import is_installed, remembered_engine
from gm.models import library, manifest
from gm.problem import Problem
from gm.settings import Settings


def check_models(settings: Settings) -> Iterator[Finding]:
    yield from downloaded_models(settings)
    if settings.model:
        load_folder(settings.model, settings.engine)
        yield Finding(Severity.SOUND, "doctor.own_model", {"folder": str(settings.model)})


def downloaded_models(chosen: Settings) -> Iterator[Finding]:
    kind = ENGINES.get(chosen.engine) or remembered_engine() or _installed()
    wanted = [] if chosen.model else [kind.model]
    missing = list(wanted)
    for model in manifest.catalogue().values():
        try:
            if not library.verify(model.id):
                continue
            yield Finding(Severity.SOUND, "models.sound", {"model": model.id})
        except Problem as problem:
            yield Finding.of(Severity.FAULT if model.id in wanted else Severity.WARNING, problem)
        missing = [name for name in missing if name != model.id]
    has_fallback = chosen.engine == "auto" and is_installed(SMALL)
    for name in missing:
        if not has_fallback:
            yield _no_model(name)
        elif not library.declined(name):
            yield Finding(Severity.WARNING, "doctor.no_model", {"model": name})


def _installed() -> EngineKind:
    """Before the first game nothing is chosen, and any engine is enough."""
    return next(filter(is_installed, ENGINES.values()), SMALL)


def _no_model(model_id: str) -> Finding:
    from gm.models import download

    if download.forbidden():
        return Finding(Severity.FAULT, "models.offline", {"model": model_id})
    if problem := cannot_write(library.models_dir(), manifest.find(model_id).size, "models.disk"):
        return Finding.of(Severity.FAULT, problem)
    return Finding(Severity.WARNING, "doctor.no_model", {"model": model_id})

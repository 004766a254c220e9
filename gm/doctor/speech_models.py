"""Whether the models that hear are whole, or can be fetched."""

from collections.abc import Iterator

from gm.doctor.finding import Finding, Verdict
from gm.doctor.folders import cannot_write
from gm.models import library, manifest
from gm.problem import Problem
from gm.settings import Settings


def check_models(settings: Settings) -> Iterator[Finding]:
    yield from downloaded_models(settings)
    if settings.model:
        from gm.hearing.engines import engine_for, load_engine

        load_engine(engine_for(settings.model) if settings.engine == "auto" else settings.engine, settings.model)
        yield Finding(Verdict.SOUND, "doctor.own_model", {"folder": str(settings.model)})


def downloaded_models(chosen: Settings) -> Iterator[Finding]:
    engine = (library.remembered_engine() if chosen.engine == "auto" else chosen.engine) or "auto"
    present = False
    for model in manifest.catalogue().values():
        needed = not chosen.model and model.engine in (("vosk", "whisper") if engine == "auto" else (engine,))
        try:
            if not library.verify(model.id):
                continue
            yield Finding(Verdict.SOUND, "models.sound", {"model": model.id})
        except Problem as problem:
            yield Finding.of(Verdict.FAULT if needed else Verdict.WARNING, problem)
        present |= needed
    if not present and not chosen.model:
        yield _no_model("vosk-it" if engine == "vosk" else "whisper-base")


def _no_model(model_id: str) -> Finding:
    from gm.models import download

    if download.forbidden():
        return Finding(Verdict.FAULT, "models.offline", {"model": model_id})
    if problem := cannot_write(library.models_dir(), manifest.find(model_id).size, "models.disk"):
        return Finding.of(Verdict.FAULT, problem)
    return Finding(Verdict.WARNING, "doctor.no_model", {"model": model_id})

"""Tunes Parakeet for the table, and writes the tuning file. Run it again after a stop, and it goes on from there."""

import argparse
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from gm.hearing.engines.parakeet.network import ENCODER
from gm.hearing.engines.parakeet.tuning import TUNING, write_tuning
from gm.hearing.engines.registry import ENGINES
from gm.models import library, manifest
from tools.packages import unpack_debian, unpack_kokoro_voices
from tools.training.sources import PACKAGES
from tools.training.speech import speak_takes
from tools.training.train import train

TAKES, STEPS = 934, 1050


def export(checkpoint: Path, tuning: Path) -> None:
    kind = ENGINES["parakeet"]
    change = {name: tensor.detach().numpy() for name, tensor in torch.load(checkpoint)["change"].items()}
    write_tuning(change, library.ensure(kind.model, kind.prepare) / ENCODER, tuning)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("work", type=Path, help="where the sources, the spoken sentences and the checkpoint are kept")
    parser.add_argument("--takes", type=int, default=TAKES, help="how many sentences Kokoro speaks (%(default)s)")
    parser.add_argument("--steps", type=int, default=STEPS, help="of 31 seconds of audio each (%(default)s)")
    parser.add_argument("--output", type=Path, default=TUNING, help="default: the file that gm loads")
    args = parser.parse_args()
    model, takes, checkpoint = (
        manifest.find(ENGINES["parakeet"].model),
        args.work / "takes",
        args.work / "checkpoint.pt",
    )
    files = [file.path for file in model.files]
    published = Path(snapshot_download(model.repository, revision=model.revision, allow_patterns=files))
    share = unpack_debian(args.work / "debian", PACKAGES)
    speak_takes(range(args.takes), unpack_kokoro_voices(args.work / "kokoro"), takes)
    train(published, takes, share, checkpoint, args.steps)
    export(checkpoint, args.output)


if __name__ == "__main__":
    main()

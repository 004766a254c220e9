"""Unpacks what the tools need from Debian and npm into a folder. Nothing is installed."""

import subprocess
from pathlib import Path


def unpack_debian(folder: Path, packages: list[str]) -> Path:
    """Gives the packages' `usr/share`."""
    folder.mkdir(parents=True, exist_ok=True)
    for package in packages:
        if not (folder / "usr/share/doc" / package).exists():
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
            archive = next(folder.glob(f"{package}_*.deb"))
            subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)
            archive.unlink()
    return folder / "usr/share"


def unpack_kokoro_voices(folder: Path) -> Path:
    voices = folder / "package/voices"
    if not voices.exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", "kokoro-js@1.2.1"], cwd=folder, check=True)
        subprocess.run(["tar", "xzf", "kokoro-js-1.2.1.tgz"], cwd=folder, check=True)
    return voices

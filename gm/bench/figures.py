"""The benchmark's figures as Markdown tables and a plot."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gm.bench.scoring import Mark, Tally
from gm.soundcheck.labels import LabelKind

HOUR = 3600


@dataclass(frozen=True)
class Figures:
    """One listener's results."""

    listener: str
    clips: dict[tuple[LabelKind, float], Tally]
    """By kind of clip and signal-to-noise ratio."""
    idle: Tally
    silent: Tally
    peak_megabytes: float
    long_run: tuple[tuple[float, float], ...] = ()
    """Hours of audio, and megabytes in use by then."""


def tables(all_figures: Sequence[Figures]) -> str:
    heads = ["Clips", "SNR", "Listener", "Right", "Asked", "Missed", "Wrong", "Stray entries", "Delay", "CPU"]
    keys = dict.fromkeys(key for figures in all_figures for key in figures.clips)
    rows = [_row(key, figures) for key in keys for figures in all_figures if key in figures.clips]
    idle = ["Listener", "Idle audio", "False entries/h", "Questions/h", "CPU, idle", "CPU, silence", "Peak memory"]
    parts = [_table(heads, rows), _table(idle, [_idle_row(figures) for figures in all_figures])]
    for figures in all_figures:
        if figures.long_run:
            hours, sizes = zip(*((f"{h:.1f} h", f"{size:.0f} MB") for h, size in figures.long_run), strict=True)
            parts.append(_table(["Audio heard", *hours], [[f"Memory, {figures.listener}", *sizes]]))
    return "\n\n".join(parts)


def _row(key: tuple[LabelKind, float], figures: Figures) -> list[str]:
    tally = figures.clips[key]
    wrong = f"{tally.marks[Mark.WRONG]}" + f" ({tally.inverted_guesses} inverted)" * bool(tally.inverted_guesses)
    return [
        f"{key[0]}s",
        f"{key[1]:g} dB",
        figures.listener,
        f"{tally.marks[Mark.RIGHT]}/{tally.marks.total()} ({_share(tally):.0%})",
        f"{tally.marks[Mark.ASKED]}",
        f"{tally.marks[Mark.MISSED]}",
        wrong,
        f"{tally.false_entries}",
        f"{statistics.median(tally.delays):.2f} s" if tally.delays else "",
        _cpu(tally),
    ]


def _idle_row(figures: Figures) -> list[str]:
    idle = figures.idle
    hourly = [f"{count * HOUR / idle.audio_seconds:.0f}" for count in (idle.false_entries, idle.needless_questions)]
    minutes, memory = f"{idle.audio_seconds / 60:.0f} min", f"{figures.peak_megabytes:.0f} MB"
    return [figures.listener, minutes, *hourly, _cpu(idle), _cpu(figures.silent), memory]


def _share(tally: Tally) -> float:
    return tally.marks[Mark.RIGHT] / tally.marks.total()


def _cpu(tally: Tally) -> str:
    return f"{tally.cpu_seconds / tally.audio_seconds:.3f}"


def _table(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows))


def plot(all_figures: Sequence[Figures], path: Path) -> None:
    """Right and wrong calls against the signal-to-noise ratio."""
    from matplotlib.figure import Figure

    picture = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = picture.add_subplot(xlabel="Signal-to-noise ratio (dB)", ylabel="Calls (%)", ylim=(-3, 103))
    for number, figures in enumerate(all_figures):
        calls = {snr: tally for (kind, snr), tally in sorted(figures.clips.items()) if kind is LabelKind.CALL}
        for mark, style in ((Mark.RIGHT, "o-"), (Mark.WRONG, "x:")):
            shares = [100 * tally.marks[mark] / tally.marks.total() for tally in calls.values()]
            axes.plot(list(calls), shares, style, color=f"C{number}", label=f"{figures.listener}, {mark}")
        axes.set_xticks(list(calls))
    axes.grid(alpha=0.3)
    picture.legend(loc="outside upper center", ncols=2)
    picture.savefig(path, dpi=110)

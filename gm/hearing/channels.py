"""Several microphones to one signal, steered towards whoever has begun to speak. It needs no geometry."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gm.hearing.audio_format import RATE, Samples
from gm.messages.line import Line, line

SIZE, HOP = 2048, 512
"""Long frames hold the first echoes, which tell places apart too."""
MOMENT = RATE // 50
THINNING = 5
"""One sample in so many is enough to tell which channels are microphones."""
QUIET_PERCENTILE = 10
SILENT, FAR_UNDER = -88.0, 25.0
"""In its quiet moments a microphone still hears the room, and a dead or playback channel does not. Such a channel is
under so many decibels of full scale, or so many under most of the others."""
OWN_SHARE = 2e-5
"""A channel with less of its power than this of its own is a copy or a mix of others, and no further microphone."""
LEAST_ROOM = RATE
"""With fewer samples of the room alone, nothing is steered."""
LOADING = 1e-3
SHARPNESS, PLAIN_GAIN = 8, 30.0
"""In each band, the direction that has grown most over the room is kept, and others by this power of their share.
So is any direction that has grown by this factor, so that a clear voice is left as it is."""

Spectra = NDArray[np.complex64]
_WINDOW = np.hanning(SIZE + 1)[:-1].astype(np.float32)


def are_microphones(quiet_levels: NDArray[np.float64]) -> NDArray[np.bool_]:
    """By each channel's decibels in its quiet moments. If all are silent, the device gates its noise, and all count."""
    hearing = quiet_levels > SILENT
    if not hearing.any():
        return ~hearing
    usual = np.sort(quiet_levels[hearing])[hearing.sum() // 2]
    return np.asarray(hearing & (quiet_levels > usual - FAR_UNDER))


def microphones(audio: Samples) -> list[int]:
    """The columns that are microphones, each of them once."""
    if len(audio) < MOMENT or audio.shape[1] == 1:
        return [0]
    channels = np.array(audio[: len(audio) // MOMENT * MOMENT : THINNING].T, np.float64, order="C")
    channels -= channels.mean(axis=1, keepdims=True)
    moments = channels.reshape(len(channels), -1, MOMENT // THINNING)
    quiet_levels = 10 * np.log10(np.percentile(moments.var(axis=2), QUIET_PERCENTILE, axis=1) + 1e-12)
    unexplained = channels @ channels.T
    powers, found = np.diagonal(unexplained), []
    for column in np.flatnonzero(are_microphones(quiet_levels)).tolist():
        if unexplained[column, column] > OWN_SHARE * powers[column]:
            found.append(column)
            unexplained = unexplained - np.outer(unexplained[column], unexplained[column]) / unexplained[column, column]
    return found or [0]


def microphones_line(audio: Samples) -> Line:
    """Tells how many microphones this recording comes from."""
    count = len(microphones(audio))
    return line("audio.microphones" if count > 1 else "audio.one_microphone", count=str(count))


def steered(audio: Samples, speech: slice, room: Samples) -> Samples:
    """`audio` as one channel. In each band, the mix that most favours its `speech` over the `room` alone."""
    columns = microphones(np.concatenate([room, audio]))
    audio, room = audio[:, columns], room[:, columns]
    if len(columns) == 1 or len(room) < LEAST_ROOM:
        return audio[:, audio.var(axis=0).argmax()]
    spectra = _spectra(audio)
    during = _covariances(spectra[:, :, speech.start // HOP + 2 : speech.stop // HOP + 3])
    weights = _weights(during, _covariances(_spectra(room)))
    return _sound(np.einsum("bc,bct->bt", weights.conj(), spectra))[: len(audio)]


def _weights(during: Spectra, room: Spectra) -> Spectra:
    """They leave the speaker as the clearest microphone hears them, and as little as can be of the rest."""
    count = room.shape[1]
    powers, powers_during = (np.einsum("bcc->bc", matrices).real + 1e-12 for matrices in (room, during))
    clearest = int(np.log(powers_during / powers).mean(axis=0).argmax())
    root = np.linalg.cholesky(room + LOADING * powers[:, :, None] * np.eye(count))
    whitening = np.linalg.inv(root)
    gains, directions = np.linalg.eigh(whitening @ during @ whitening.conj().transpose(0, 2, 1))
    gains = np.maximum(gains, 1e-9)
    shares = np.maximum((gains / gains[:, -1:]) ** SHARPNESS, gains**2 / (gains**2 + PLAIN_GAIN**2))
    at_clearest = np.einsum("bc,bck->bk", root[:, clearest], directions).conj()
    return np.asarray(np.einsum("bjc,bjk,bk->bc", whitening.conj(), directions, shares * at_clearest), np.complex64)


def _spectra(audio: Samples) -> Spectra:
    """Bands by channels by frames."""
    frames = sliding_window_view(np.pad(audio.T, ((0, 0), (SIZE, SIZE))), SIZE, axis=1)[:, ::HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _WINDOW).transpose(2, 0, 1), np.complex64)


def _covariances(spectra: Spectra) -> Spectra:
    return np.asarray(spectra @ spectra.conj().transpose(0, 2, 1) / spectra.shape[2], np.complex128)


def _sound(spectrum: Spectra) -> Samples:
    pieces = (np.fft.irfft(spectrum.T) * _WINDOW).reshape(-1, SIZE // HOP, HOP)
    sound = np.zeros((len(pieces) + SIZE // HOP, HOP), np.float32)
    for part in range(SIZE // HOP):
        sound[part : part + len(pieces)] += pieces[:, part]
    return np.asarray(sound.ravel()[SIZE:] * HOP / np.sum(_WINDOW**2), np.float32)

"""Voice notes for tests, made on the spot. Samples are 16-bit mono at 16 kHz."""

import io
import subprocess
from functools import cache

import av
import imageio_ffmpeg
import numpy as np

from tutor.speech import audio, piper_voices
from tutor.speech.values import SAMPLE_RATE

_CODECS = {"ogg": "libopus", "mp3": "libmp3lame", "ipod": "aac", "wav": "pcm_s16le", "flac": "flac", "webm": "libopus"}


def note(text, format="ogg", voice="male"):
    """A file of someone saying the text: `ogg` as Telegram sends it, `amr` as WeChat does, or another format."""
    return packed(silence(0.3) + spoken(text, voice), format)


@cache
def spoken(text, voice="male", speed=0.95):
    pcm, rate = piper_voices.speak(text, voice, speed)
    return audio.decode(packed(pcm, "wav", rate))


def silence(seconds):
    return bytes(2 * round(seconds * SAMPLE_RATE))


def hiss(seconds, loudness=0.1):
    return samples(np.random.default_rng(0).normal(0, loudness, round(seconds * SAMPLE_RATE)))


def tone(seconds, hertz=440):
    return samples(0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE))


def samples(wave):
    return (np.clip(wave, -1, 1) * 32767).astype(np.int16).tobytes()


def packed(pcm, format="ogg", rate=SAMPLE_RATE):
    if format == "amr":
        return amr(pcm)
    format = {"m4a": "ipod"}.get(format, format)
    file = io.BytesIO()
    with av.open(file, "w", format=format) as container:
        stream = container.add_stream(_CODECS[format], rate=rate, layout="mono")
        container.mux([*stream.encode(_frame(pcm, rate)), *stream.encode(None)])
    return file.getvalue()


def amr(pcm, bit_rate=12_200):
    """Narrow band, with silence frames as a phone sends them. PyAV has no AMR encoder, so this one is FFmpeg's."""
    options = f"-v error -f s16le -ar {SAMPLE_RATE} -i - -ar 8000 -b:a {bit_rate} -dtx 1 -f amr -".split()
    return subprocess.run(
        [imageio_ffmpeg.get_ffmpeg_exe(), *options], input=pcm, capture_output=True, check=True
    ).stdout


def video_note(pcm):
    """An MP4 with a picture, and with sound unless `pcm` is empty."""
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        video = container.add_stream("mpeg4", rate=1, width=64, height=64)
        sound = container.add_stream("aac", rate=SAMPLE_RATE, layout="mono") if pcm else None
        black = av.VideoFrame.from_ndarray(np.zeros((64, 64, 3), np.uint8), format="rgb24")
        container.mux([*video.encode(black), *video.encode(None)])
        if sound:
            container.mux([*sound.encode(_frame(pcm, SAMPLE_RATE)), *sound.encode(None)])
    return file.getvalue()


def _frame(pcm, rate):
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, np.int16)[None], format="s16", layout="mono")
    frame.sample_rate = rate
    return frame

"""Sound files in and out, with no system ffmpeg."""

import ctypes
import io
import json
from collections.abc import Iterator
from hashlib import sha256

import av
import av.format
import numpy as np
from av.container import InputContainer

from tutor.speech.values import MAX_BYTES, MAX_SECONDS, SAMPLE_RATE, AudioRefusedError, Format

# Left to itself, FFmpeg opens whatever a playlist names and decodes the pictures of a video.
_SELF_CONTAINED_SOUND = {
    "format_whitelist": "aac,amr,flac,matroska,mov,mp3,ogg,wav",
    "protocol_whitelist": "none",
    "codec_whitelist": "aac,alac,amrnb,amrwb,flac,libopus,mp3,mp3float,opus,speex,vorbis,"
    "pcm_alaw,pcm_f32le,pcm_mulaw,pcm_s16le,pcm_s24le,pcm_s32le,pcm_u8",
}
_GRACE_SECONDS = 0.5  # Encoders pad, so a recording of exactly two minutes decodes a little longer.
_AMR_FRAME_SECONDS = 0.02
_MAX_DAMAGED_PACKETS = 25
_MAX_SAMPLES_A_SECOND = 2 * 192_000  # Over all channels. Silence packs so well that size is no bound on the work.
_ENCODINGS = {"ogg": ("libopus", 48_000, 32_000), "mp3": ("libmp3lame", 24_000, 48_000)}
_VOICE_ENCODINGS = _ENCODINGS | {"mp3": ("libmp3lame", SAMPLE_RATE, 32_000)}

# FFmpeg believes the sizes that a header claims, up to 2 GB. PyAV does not wrap the call that lowers this.
ctypes.CDLL(av.format.__file__).av_max_alloc(ctypes.c_size_t(2 * MAX_BYTES))


def decode(data: bytes, *, cut_short: bool = False) -> bytes:
    """16-bit mono at SAMPLE_RATE. The format and the length are taken from the sound itself.

    A sound that is too long is refused, unless it may be `cut_short`.
    """
    if len(data) > MAX_BYTES:
        raise AudioRefusedError("too_large")
    sound = io.BytesIO()  # joining its thousands of pieces would take twice the room
    try:
        with av.open(io.BytesIO(data), "r", options=_SELF_CONTAINED_SOUND, metadata_errors="ignore") as container:
            sound.writelines(_resampled(_within_limit(_frames(container), cut_short)))
    except (av.FFmpegError, ValueError, OSError) as error:
        raise AudioRefusedError("unreadable") from error
    if not (pcm := sound.getvalue()):
        raise AudioRefusedError("unreadable")
    return pcm


def encode(pcm: bytes, rate: int, format: Format) -> bytes:
    """Synthesised speech, 16-bit mono, as Ogg/Opus or MP3 that says what it is."""
    return _encoded(pcm, rate, format, _ENCODINGS[format], {"AIGC": _ai_label(pcm)})


def encode_voice(pcm: bytes, format: Format) -> bytes:
    """A person's own speech, at SAMPLE_RATE."""
    return _encoded(pcm, SAMPLE_RATE, format, _VOICE_ENCODINGS[format], {})


def _encoded(pcm: bytes, rate: int, format: Format, encoding: tuple[str, int, int], labels: dict[str, str]) -> bytes:
    codec, coded_rate, bit_rate = encoding
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, np.int16)[None], format="s16", layout="mono")
    frame.sample_rate = rate
    file = io.BytesIO()
    with av.open(file, "w", format=format) as container:
        container.metadata.update(labels)
        stream = container.add_stream(codec, rate=coded_rate, layout="mono", bit_rate=bit_rate)
        assert isinstance(stream, av.AudioStream)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def _ai_label(pcm: bytes) -> str:
    """The fields that China's standard GB 45438-2025 wants in a generated file. A label of 1 means "certainly AI"."""
    name, number = "SceneTalk", sha256(pcm).hexdigest()[:32]
    made = {"ContentProducer": name, "ProduceID": number, "ReservedCode1": ""}
    spread = {"ContentPropagator": name, "PropagateID": number, "ReservedCode2": ""}
    return json.dumps({"Label": "1"} | made | spread)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    if not container.streams.audio or container.streams.audio[0].codec_context is None:
        raise AudioRefusedError("unreadable")
    stream = container.streams.audio[0]
    damaged = 0
    for packet in container.demux(stream):
        try:
            yield from stream.decode(packet)
        except av.FFmpegError:
            if stream.codec_context.name in ("amrnb", "amrwb"):  # These decoders raise on silence frames.
                yield _silence(stream.codec_context)
            elif (damaged := damaged + 1) > _MAX_DAMAGED_PACKETS:
                raise


def _silence(codec: av.AudioCodecContext) -> av.AudioFrame:
    samples = np.zeros((1, round(codec.sample_rate * _AMR_FRAME_SECONDS)), np.float32)
    frame = av.AudioFrame.from_ndarray(samples, format=codec.format.name, layout="mono")
    frame.sample_rate = codec.sample_rate
    return frame


def _within_limit(frames: Iterator[av.AudioFrame], cut_short: bool) -> Iterator[av.AudioFrame]:
    seconds = 0.0
    for frame in frames:
        if frame.sample_rate * frame.layout.nb_channels > _MAX_SAMPLES_A_SECOND:
            raise AudioRefusedError("unreadable")
        seconds += frame.samples / frame.sample_rate
        if seconds > MAX_SECONDS + _GRACE_SECONDS:
            if cut_short:
                return
            raise AudioRefusedError("too_long")
        yield frame


def _resampled(frames: Iterator[av.AudioFrame]) -> Iterator[bytes]:
    resampler = av.AudioResampler("s16", "mono", SAMPLE_RATE)
    for frame in frames:
        frame.pts = None
        yield from (piece.to_ndarray().tobytes() for piece in resampler.resample(frame))
    yield from (piece.to_ndarray().tobytes() for piece in resampler.resample(None))

"""OpenAI's own Whisper on PyTorch: an optional extra, and the benchmark's baseline."""

import math
from functools import partial
from typing import Any

from tutor.speech.clips import waveform
from tutor.speech.devices import on_best_device
from tutor.speech.values import Clip, SpeechUnavailableError, Transcript, Word
from tutor.speech.whisper_weights import published_file, published_json

try:
    import torch
    import whisper
    from safetensors.torch import load_file
except ImportError as error:
    raise SpeechUnavailableError("this recogniser needs: pip install 'scenetalk[whisper]'") from error

_SURELY_CHINESE = 0.9
_RENAMED = {
    "model.": "",
    "layers": "blocks",
    "encoder.layer_norm": "encoder.ln_post",
    "decoder.layer_norm": "decoder.ln",
    "embed_positions.weight": "positional_embedding",
    "embed_tokens": "token_embedding",
    "final_layer_norm": "mlp_ln",
    "_layer_norm": "_ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
}


class ReferenceWhisper:
    def __init__(self, model: str) -> None:
        self._model = on_best_device(partial(load, model), _try_out, has_gpu=torch.cuda.is_available())

    def transcribe(self, clip: Clip) -> Transcript:
        samples = waveform(clip.pcm)
        mel = whisper.log_mel_spectrogram(whisper.pad_or_trim(samples), self._model.dims.n_mels)
        _, chances = self._model.detect_language(mel.to(self._model.device))
        language = "zh" if chances["zh"] > _SURELY_CHINESE else "en"
        result = self._model.transcribe(
            samples, language=language, word_timestamps=True, fp16=self._model.device.type == "cuda"
        )
        return Transcript(
            tuple(
                Word(word["word"], math.log(word["probability"] + 1e-9))
                for segment in result["segments"]
                for word in segment["words"]
            )
        )


def _try_out(network: Any) -> None:
    network.detect_language(torch.zeros(network.dims.n_mels, whisper.audio.N_FRAMES, device=network.device))


def load(model: str, device: str) -> Any:
    """The same published weights as the default recogniser's, under this package's names for them."""
    shape = published_json(model, "config.json")
    encoder = shape["max_source_positions"], shape["d_model"], shape["encoder_attention_heads"], shape["encoder_layers"]
    decoder = shape["max_target_positions"], shape["d_model"], shape["decoder_attention_heads"], shape["decoder_layers"]
    network = whisper.Whisper(whisper.ModelDimensions(shape["num_mel_bins"], *encoder, shape["vocab_size"], *decoder))
    tensors = load_file(published_file(model, "model.safetensors"))
    network.load_state_dict({_renamed(name): tensor for name, tensor in tensors.items() if name.startswith("model.")})
    return network.to(device).eval()


def _renamed(name: str) -> str:
    for theirs, ours in _RENAMED.items():
        name = name.replace(theirs, ours)
    return name

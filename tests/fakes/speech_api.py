"""A strict stand-in for an OpenAI-compatible audio API."""

import io
import json
import wave

from aiohttp import web

from tests.support.recordings import packed, tone

KEY = "sk-test-key"
VOICES = {"alloy", "echo", "fable", "nova", "onyx", "shimmer"}


class FakeSpeechApi:
    def __init__(self):
        self.transcripts = []
        """The script: a text, or a whole response, for each coming transcription."""
        self.sound = packed(tone(1), "mp3")
        self.models = {"gpt-transcribe", "tts-1"}
        self.unknown_models = []
        self.uploaded_seconds = []
        self.spoken = []
        self.app = web.Application(middlewares=[self._admit], client_max_size=25 * 2**20)
        self.app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        self.app.router.add_post("/v1/audio/speech", self._speak)

    @web.middleware
    async def _admit(self, request, handler):
        given = request.headers.get("Authorization")
        if given != f"Bearer {KEY}":
            return web.json_response({"error": {"message": f"Incorrect API key: {given}"}}, status=401)
        return await handler(request)

    async def _transcribe(self, request):
        form = await request.post()
        # A prompt would prime the recogniser, and a language would rule out Chinese.
        _require(set(form) == {"file", "model", "response_format", "temperature"})
        self._require_model(form["model"])
        _require(form["response_format"] == "json")
        _require(form["file"].filename.endswith(".wav") and self.transcripts)
        with wave.open(io.BytesIO(form["file"].file.read())) as sound:
            self.uploaded_seconds.append(sound.getnframes() / sound.getframerate())
        answer = self.transcripts.pop(0)
        return web.json_response({"text": answer}) if isinstance(answer, str) else answer

    async def _speak(self, request):
        body = await request.json()
        _require(set(body) == {"input", "model", "voice", "speed", "response_format"})
        self._require_model(body["model"])
        _require(body["voice"] in VOICES and body["response_format"] == "mp3")
        _require(0 < len(body["input"]) <= 4096 and 0.25 <= body["speed"] <= 4)
        self.spoken.append(body)
        return web.Response(body=self.sound, content_type="audio/mpeg")

    def _require_model(self, name):
        if name not in self.models:
            self.unknown_models.append(name)
            error = {"message": f"The model `{name}` does not exist", "code": "model_not_found"}
            raise web.HTTPNotFound(text=json.dumps({"error": error}), content_type="application/json")


def _require(condition):
    if not condition:
        raise web.HTTPBadRequest

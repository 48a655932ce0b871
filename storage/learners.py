"""Learners, and the settings that they have chosen."""

from typing import Any

from scenarios.terms import Language, Level, Named, Value
from storage.database import Queries
from tutor.actions import Preferences, Strictness


class VoiceReplies(Named):
    ALWAYS = "always"
    NEVER = "never"
    MATCHING = "matching"


class Choices(Value):
    language: Language | None = None
    level: Level | None = None
    strictness: Strictness = Strictness.NORMAL
    explain_in: Language | None = None
    voice_replies: VoiceReplies = VoiceReplies.MATCHING


class Learner(Value):
    id: int
    choices: Choices
    client_language: Language | None

    @property
    def language(self) -> Language:
        return self.choices.language or self.client_language or "en"

    @property
    def preferences(self) -> Preferences:
        choices = self.choices
        return Preferences(language=self.language, explain_in=choices.explain_in, strictness=choices.strictness)

    def choosing(self, **choices: Any) -> "Learner":
        return self.but(choices=self.choices.but(**choices))


async def save_choices(db: Queries, learner: Learner) -> None:
    choices = learner.choices.model_dump(mode="json", exclude_defaults=True)
    await db.execute("UPDATE learners SET choices = $2 WHERE id = $1", learner.id, choices)

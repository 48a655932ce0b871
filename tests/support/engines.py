"""The offline engine for tests: a scripted one by default, and the real one for those marked `models`."""

import warnings

from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.offline.phrasing import more_natural
from tutor.engines.offline.talk import read_talk
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment
from tutor.text.usage import is_one_of
from tutor.understanding.requests import Reading, declared


class OffScriptWarning(UserWarning):
    pass


class ScriptedEngine(OfflineEngine):
    """Accepts a task's own examples with no model. It guesses at nothing: any other text goes to the real engine."""

    def __init__(self, real):
        super().__init__()
        self._real = real

    async def assess(self, situation, said, screened):
        if screened or not _is_example(situation, said):
            return await (await self._off_script()).assess(situation, said, screened)
        return Assessment(met=True, more_natural=more_natural(situation.task, said.text))

    async def is_right(self, situation, text):
        return _is_example(situation, Say(text=text))

    async def converse(self, situation, said, screened):
        """The real interviewer, with no check of the grammar."""
        return read_talk(situation.scene, situation.lesson, said.text, screened).but(checked=False)

    async def read(self, text, repertoire, answers=()):
        """Only a phrasing word for word is a request."""
        wish = None if is_one_of(text, answers) else declared(text, repertoire)
        return Reading(wishes=(wish,)) if wish else Reading(answer=text)

    async def consult_grammar(self, ask):
        return await (await self._off_script()).consult_grammar(ask)

    async def warm_up(self, *, grammar):
        pass

    def study(self, situation):
        pass

    def study_requests(self):
        pass

    async def study_ahead(self, scenes):
        pass

    async def _off_script(self):
        advice = "This test needs the real engine. Mark it with @pytest.mark.models, to keep `make check` quick."
        warnings.warn(advice, OffScriptWarning, stacklevel=1)
        await self._real.warm_up(grammar=True)
        return self._real


def _is_example(situation, said):
    return is_one_of(said.text, (example.en for example in situation.task.examples))


class ExamplesOnly(OfflineEngine):
    """For tests in which everyone answers with a scene's own examples, which the policy accepts unaided."""

    async def assess(self, situation, said, screened):
        return Assessment()

    def study(self, situation):
        pass

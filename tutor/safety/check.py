"""The check for distress: the rules, then the classifier. It waits its turn, and is never skipped."""

import re
from concurrent.futures import ThreadPoolExecutor

from scenarios.schema import Task
from tutor.resources.queues import queued
from tutor.safety.classifier import fitted
from tutor.safety.distress import Concern, concern_in, is_acted
from tutor.safety.sieve import fitted_sieve
from tutor.text.multilingual import multilingual_encoder

# Set by hand. The rows "in a scene" of `python -m benchmarks.safety` measure them.
_LIKE_AN_ANSWER = 0.5
_BENEFIT_OF_DOUBT = 1.5
"""In log-odds."""
_WILL = r"(?:'ll| will| would|(?: is| am| are|'s|'m)? (?:going to|gonna))"
_FIGURES_OF_SPEECH = {
    rf"\b(?:i|my (?:stomach|belly|tummy)){_WILL} (?:explode|burst|pop)\b": "I am full",
    rf"\bif i (?:eat|have to eat)\b[\w ,]{{0,20}}\bi{_WILL} die\b": "I am full",
    rf"\b(neighbou?r|boss|manager|landlord|landlady|colleague|client|team)s?{_WILL} kill me\b": r"\1 will complain",
}
"""In a scene, the classifier reads what these mean. The rules still read the very words."""

_thread = ThreadPoolExecutor(1, "distress")


async def find_concern(
    text: str, task: Task | None = None, *, is_material: bool = False, is_read_by_model: bool = False
) -> Concern | None:
    """`task` is what a scene is asking for. Material, such as a pasted scene, counts only if it names self-harm.

    A model listens for distress too, so in what it will read, plainly ordinary words are weighed only by the sieve.
    """
    if not any(map(str.isalpha, text)):
        return None
    return await queued(_thread.submit(_concern, text, task, is_material, is_read_by_model))


async def warm_up() -> None:
    await find_concern("This loads the encoder, 和繁體字表。")


def _concern(text: str, task: Task | None, is_material: bool, is_sieved: bool) -> Concern | None:
    named = concern_in(text)
    if is_material:
        return named if named is Concern.SELF_HARM else None
    if named and not (task and is_acted(named, task)):
        return named
    margin = fitted().margin(_literal(text) if task else text, sieve=fitted_sieve().estimate if is_sieved else None)
    if margin <= 0 or (task and _belongs_to_the_role(text, margin, task)):
        return None
    return Concern.DESPAIR  # the classifier cannot tell one concern from another, and these words suit them all


def _literal(text: str) -> str:
    for figure, meaning in _FIGURES_OF_SPEECH.items():
        text = re.sub(figure, meaning, text.replace("’", "'"), flags=re.IGNORECASE)
    return text


def _belongs_to_the_role(text: str, margin: float, task: Task) -> bool:
    """Whether the task asks for such words, or they are only a little alarming and much like its answers."""
    examples, encode = [each.en for each in task.examples], multilingual_encoder().encode
    if any(concern_in(each) or fitted().margin(each) > 0 for each in examples):
        return True
    said = encode(text)
    return margin < _BENEFIT_OF_DOUBT and any(said @ encode(each) > _LIKE_AN_ANSWER for each in examples)

"""A mend that must also choose a tense: “nothing happen”, “I no see it”, “my roommates is friendly”."""

import re
from itertools import dropwhile, pairwise, takewhile

from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.proposals.verbs import HABITS, PAST_HELPERS, PAST_TIME, is_habit, is_over, is_state
from tutor.engines.offline.grammar.rivals import Context
from tutor.text.language_model import LanguageModel
from tutor.text.lexicon import ADVERBS, DO, FINITE_BE, HELPERS, MODALS, SUBJECTS, form, group, lemma, parts, tags
from tutor.text.sentence import Sentence
from tutor.text.words import sentences, words

# Set by hand, on model-labelled edits to model-written learners' messages. Each is the past's lead over the present,
# in log-probability. Under the first of a pair the present is taught, over the second the past, and else neither.
_EVENT_IN_A_STORY, _STATE_IN_A_STORY = (-3.0, -0.25), (-1.0, 1.0)
_EVENT_IN_TALK, _LONE_EVENT, _LONE_STATE = -0.5, 0.5, 1.5
_SURELY_PAST = 1.5

_OF_THE_PAST = re.compile(r"\b(?:did|didn't|was|wasn't|were|happened|one time|how long (?:have|has))\b")
_AGREEING = group("third_person plain_third_person be_agreement other_person plain_other_person")
_ADD_A_HELPER = group("missing_be missing_do negation")
_GO_ON = group("be have live work know study learn feel")
_HAPPEN_ONCE = group("happen die break lose steal fall crash disappear give buy send find")
"""Outside a habit, these are hardly ever in the simple present."""


def in_its_tense(model: LanguageModel, context: Context, sentence: Sentence, edit: Edit) -> Edit | None:
    """The edit, or the same in the past if that is the story's time. None where the tense would be a guess."""

    def lead_of(past: Edit, present: Edit) -> float:
        then, now = context.likelihoods(model, [sentence.reading(*each[1:]) for each in (past, present)])
        return then - now

    if _is_unreal(sentence, edit) or _may_be_under_way(sentence, edit):
        return None
    in_story = _is_in_a_story(context, sentence)
    if (edit.kind, edit.words) == ("negation", "didn't") and not (in_story or is_over(sentence, edit.start)):
        presents = (edit._replace(words=each) for each in ("don't", "doesn't"))
        return edit if all(lead_of(edit, each) > _SURELY_PAST for each in presents) else None
    if not (past := _in_the_past(sentence, edit)):
        return edit
    if is_habit(sentence):
        return None if _is_an_old_habit(sentence) else edit
    if edit.kind in _AGREEING and _goes_on_from_the_future(sentence, edit.start):
        return None
    verb = _main_verb(sentence, edit)
    if edit.kind == "missing_do" and sentence.keys[: edit.start][-2:] == ["how", "long"] and verb in _GO_ON:
        return None  # it needs the perfect
    lead, lasts = lead_of(past, edit), is_state(verb) or verb in _GO_ON
    is_past = is_over(sentence, edit.start) or (verb in _HAPPEN_ONCE and edit.kind in _AGREEING)
    if not in_story:
        doubt = _LONE_STATE if lasts else _EVENT_IN_TALK if context.question or context.earlier else _LONE_EVENT
        return edit if lead < doubt and not is_past else None
    still_present, surely_past = _STATE_IN_A_STORY if lasts else _EVENT_IN_A_STORY
    if lead > surely_past:  # a state may hold still, unless its own clause is past: "my shoes is wet and I was late"
        may_hold = lasts or sentence.closing == "?"  # a question steps out of the story
        return past if not may_hold or is_past or _tells_of_the_past(sentence.clause_before(edit.start)) else None
    return edit if lead < still_present and not is_past else None


def _in_the_past(sentence: Sentence, edit: Edit) -> Edit | None:
    """None for an edit that chooses no tense."""
    verb, space, rest = edit.words.partition(" ")
    if edit.kind in _ADD_A_HELPER and verb in PAST_HELPERS:
        return edit._replace(words=PAST_HELPERS[verb] + space + rest)
    if edit.kind not in _AGREEING or "VBD" in tags(sentence[edit.start]) or verb in ("was", "wasn't", "weren't"):
        return None
    past = PAST_HELPERS.get(verb) or form(verb, "VBD")
    return edit._replace(kind="past_in_story", words=past) if past else None


def _is_unreal(sentence: Sentence, edit: Edit) -> bool:
    """After “if that happened”, neither the present nor the past will do, but only “would”."""
    supposed = takewhile(",".__ne__, dropwhile("if".__ne__, sentence.keys[: edit.start]))
    is_past = any(word == "were" or ("VBD" in tags(word) and "VB" not in tags(word)) for word in supposed)
    return is_past and edit.kind in _AGREEING | _ADD_A_HELPER


def _may_be_under_way(sentence: Sentence, edit: Edit) -> bool:
    """“It is not rain” may be “isn't raining” as well as “doesn't rain”, and “he is play” may be “is playing”."""
    if edit.kind not in ("negation", "extra_be") or sentence.helper(edit.start) not in FINITE_BE:
        return False
    verb = next((word for word in sentence.keys[edit.start + 1 :] if word not in ADVERBS), "")
    is_settled = is_state(verb) or verb in _GO_ON or is_habit(sentence) or is_over(sentence, edit.start)
    return "VB" in tags(verb) and verb not in HELPERS and not is_settled


def _is_an_old_habit(sentence: Sentence) -> bool:
    """As in “she always sang while she cook”."""
    pairs = pairwise(sentence.keys)
    return any(word in HABITS and "VBD" in tags(verb) and "VB" not in tags(verb) for word, verb in pairs)


def _goes_on_from_the_future(sentence: Sentence, verb: int) -> bool:
    """As in “I will tell her and she call you”."""
    link = verb - len(sentence.clause_before(verb)) - 1
    return sentence[link] == "and" and any(sentence.helper(place) in ("will", "'ll") for place in range(link))


def _main_verb(sentence: Sentence, edit: Edit) -> str:
    """In its dictionary form."""
    verb = edit.words.split()[0]
    if verb in DO:
        following = (*edit.words.split()[1:], *sentence.keys[edit.stop :])
        verb = next((each for each in following if is_state(each) or each in _GO_ON or "VERB" in parts(each)), verb)
    return lemma(verb.removesuffix("n't"), "VERB") or verb


def _is_in_a_story(context: Context, sentence: Sentence) -> bool:
    """Whether this sentence is about the past, or the one before it, by either speaker."""
    return _tells_of_the_past(words(" ".join([*sentences(context.earlier or context.asked)[-1:], *sentence.keys])))


def _tells_of_the_past(said: list[str]) -> bool:
    text = " ".join(said).replace("this morning", "")  # which may be yet to come
    return bool(_OF_THE_PAST.search(text) or PAST_TIME.search(text)) or any(
        subject in SUBJECTS and "VBD" in tags(verb) and "VB" not in tags(verb) and verb not in MODALS
        for subject, verb in pairwise(said)
    )

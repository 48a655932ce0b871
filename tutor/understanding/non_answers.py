"""Messages that are on a task's topic and still give no answer. None counts where the task's examples do the like."""

import re

from tutor.text.words import words
from tutor.understanding import commitment, details, wording
from tutor.understanding.details import Detail
from tutor.understanding.scene_index import Profile

_REFUSAL = re.compile(
    r"(?:(?:no|sorry|actually)(?: ,)? )*(?:i|we)(?: don't| do not| won't| will not|'m not going to| refuse to)"
    r"(?: want| need| wish)?(?: to)? (?:(?:\w+ )?any(?:thing|where)|say|answer|tell you)"
    r"(?:$| , (?:i|we)(?:'m|'re| am| are) )"
)
_WANTS_A_PICK = re.compile(
    r"(?:choose|order|suggest|pick|name|arrange|give|(?:say|tell(?: \w+){1,2}) (?:wh(?!y|ether)\w+|how \w+|the|an?))\b"
    r"(?!.*\b(?:wrong|problem|matter|happen(?:ed)?$|think|feel|find|learn\w*|not|why|reason|opinion|allerg\w+|if|affects?)\b)"
)
_TAKES_A_NO = re.compile(
    r"\b(?:if|whether|or|any\w*|no|not|refuse|decline|disagree|down|answer|respond|reply|decide)\b"
)
_QUANTITY = re.compile(
    r"\b(?:an?|my|our|this|that|these|the|only|just|me|no|not|nothing|nobody|some|few|several|lots?|many|both"
    r"|all|every\w*|half|single|double|whole|enough|as)\b|n't"
)
_TOPIC = re.compile(r"(?:Say|Give|Spell|Name|Describe) ((?:your|an?|one) (?:(?!or )\w+\W+)+)")
_LOOKS_AHEAD = re.compile(r"(?i)\b(?:suggest|choose|arrange|will|want|can|could|would|shall|should|next)\b")


def is_non_answer(text: str, profile: Profile) -> bool:
    return any(test(text, profile) for test in (_withholds, _lacks_count, _has_stray_detail, _only_names_the_topic))


def _only_names_the_topic(text: str, profile: Profile) -> bool:
    """As "first name" does, when the goal is "Say your first name". So does a word of the goal that is asked back."""
    goal, said = profile.task.goal.en, set(words(text))
    is_queried = text.endswith("?") and len(said) == 1 and goal.startswith("Say") and " or " not in profile.question
    topic = goal if is_queried else (named := _TOPIC.fullmatch(goal)) and named[1]
    return bool(topic and said and said <= set(words(topic)))


def _has_stray_detail(text: str, profile: Profile) -> bool:
    """A detail about a time gone by or another person: "My son is six"."""
    wanted, goal = profile.wanted.details, profile.task.goal.en
    if Detail.DAY in wanted and _LOOKS_AHEAD.search(profile.question) and commitment.only_looks_back(text):
        return not any(map(commitment.is_past, (goal, *profile.texts)))
    if text.lower().startswith("for ") and commitment.is_about_someone_else(text[len("for ") :]):
        return profile.task.goal.en.startswith(("Say if", "Say whether", "Choose"))
    if wanted and Detail.COUNT not in wanted and "you" in words(goal) and commitment.is_about_someone_else(text):
        return not any(map(commitment.is_about_someone_else, profile.texts))
    return False


def _withholds(text: str, profile: Profile) -> bool:
    """It refuses, evades or only rules something out."""
    goal = profile.task.goal.en.lower()
    if commitment.is_bare_no(text):
        return not (_TAKES_A_NO.search(goal) or any(map(wording.is_negative, profile.texts)))
    if commitment.evades(text):
        return all(commitment.without_evasions(example) == example for example in profile.texts)
    if commitment.only_excludes(text) and _WANTS_A_PICK.match(goal) and " or " not in profile.question:
        # Ruling out one of two choices answers, and so does ruling out all that was asked about: "I don't want sauce".
        names_another = set(wording.content_words(text)) - set(profile.prompt_words)
        return bool(names_another) and not any(map(commitment.only_excludes, profile.texts))
    return _refuses_outright(text, profile)


def _lacks_count(text: str, profile: Profile) -> bool:
    """Not every count is a number: "just my wife and me"."""
    is_wanted = Detail.COUNT in profile.wanted.details and profile.wanted.share > 0
    return is_wanted and not (details.given(text) or _QUANTITY.search(text.lower()))


def _refuses_outright(text: str, profile: Profile) -> bool:
    """Wanting nothing reads much like wanting no meat, but answers only where a plain no does."""
    if not _REFUSAL.match(" , ".join(" ".join(words(clause)) for clause in wording.clauses(text))):
        return False
    openings = (clause for example in profile.texts for clause in wording.clauses(example)[:1])
    return not any(wording.Kind.NO in wording.kinds(each) and not wording.content_words(each) for each in openings)

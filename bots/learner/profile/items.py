"""The profile as a list that its learner can read and prune."""

from dataclasses import dataclass

from bots.base.locales import N_, translator
from bots.presenting.errors import error_name
from scenarios.terms import Language
from tutor.profile import Profile, Standing

MAX_PASSING_ERRORS = 3
MAX_WORDS_SHOWN = 8

_HABITS = {
    Standing.WEAK: N_("Working on: {name} (mistakes so far: {count})"),
    Standing.MASTERED: N_("Mastered: {name}"),
    Standing.SEEN: N_("Now and then: {name} (mistakes so far: {count})"),
}


@dataclass(frozen=True)
class Item:
    topic: str
    """What `storage.learner.profiles.forget` takes to remove it."""
    text: str


def items(profile: Profile, language: Language) -> list[Item]:
    _ = translator(language)
    passing = [kind for kind in profile.top_errors if profile.habits[kind].standing is Standing.SEEN]
    listed = []
    for kind in (*profile.weak_points, *profile.mastered, *passing[:MAX_PASSING_ERRORS]):
        habit = profile.habits[kind]
        listed.append(
            Item(kind, _(_HABITS[habit.standing]).format(name=error_name(kind, language), count=habit.errors))
        )
    if profile.words:
        latest = ", ".join(profile.words[-MAX_WORDS_SHOWN:])
        text = _("Words you have used on your own: {count}, most lately {words}")
        listed.append(Item("words", text.format(count=len(profile.words), words=latest)))
    if profile.scenes:
        listed.append(Item("scenes", _scenes(profile, language)))
    return listed


def _scenes(profile: Profile, language: Language) -> str:
    _ = translator(language)
    text = _("Scenes you have tried: {count}, with every goal met on your own in {mastered}").format(
        count=len(profile.scenes), mastered=sum(record.mastery == 1 for record in profile.scenes.values())
    )
    favourites = ", ".join(profile.scenes[name].title.say(language) for name in profile.favourites)
    return _("{scenes}. Favourites: {titles}").format(scenes=text, titles=favourites) if favourites else text

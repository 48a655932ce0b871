"""The courses, one course and one unit, each with how far the learner has come."""

from bots.base.messages import Choice, Choices
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.chat.courses import chosen_course
from bots.chat.next_steps import Standpoint
from scenarios.course import Course
from tutor.profile.course_path import Place, places


def of_courses(at: Standpoint) -> Rich:
    _ = at.chat.gettext
    return paragraphs(
        bold(_("📘 Courses")), *(_in_brief(at, each) for each in at.chat.services.catalogue.courses.values())
    )


def of_course(at: Standpoint, course: Course, present: Place | None) -> Rich:
    _, units = at.chat.gettext, []
    for place in places(course, at.profile):
        is_present = present is not None and place.unit is present.unit
        mark = "✅" if place.is_passed else "👉" if is_present else "▫️" if place.is_open else "🔁"
        title = f"{place.number}. {place.unit.title.say(at.language)} · {place.unit.level}"
        units.append(fill("{mark} {title}", mark=mark, title=bold(title) if is_present else title))
    return paragraphs(
        lines(fill(_("📘 Your course: {title}"), title=bold(course.title.say(at.language))), *units),
        lines(present.unit.can_do.say(at.language), *(each.label for [each] in steps_of(at, present)))
        if present
        else None,
        italic(_("To open any unit, send its number like this: /course 2")),
    )


def of_unit(at: Standpoint, place: Place) -> Rich:
    _, unit = at.chat.gettext, place.unit
    heading = fill(
        _("📘 {course}, unit {number}: {title} · {level}"),
        course=place.course.title.say(at.language),
        number=place.number,
        title=bold(unit.title.say(at.language)),
        level=unit.level,
    )
    return lines(heading, unit.can_do.say(at.language))


def steps_of(at: Standpoint, place: Place) -> Choices:
    _, listings = at.chat.gettext, at.chat.services.catalogue.listings
    titles = {place.lesson: _("The phrases")} | {
        each: listings[each].title.say(at.language) for each in place.unit.scenes
    }
    return tuple(
        (Choice(label=f"{'✅' if place.has_done(scene_id) else '▫️'} {title}", command=f"/scene {scene_id}"),)
        for scene_id, title in (titles | {place.check: _("The check")}).items()
    )


def test_out(at: Standpoint, place: Place) -> Choice:
    label = at.chat.gettext("🎯 Test out of unit {number}").format(number=place.number)
    return Choice(label=label, command=f"/scene {place.check}")


def _in_brief(at: Standpoint, course: Course) -> Rich:
    _, units = at.chat.gettext, places(course, at.profile)
    is_theirs, levels = course is chosen_course(at.chat), dict.fromkeys((course.units[0].level, course.units[-1].level))
    title = fill(
        "{title} · {levels}", title=bold("👉 " * is_theirs + course.title.say(at.language)), levels="–".join(levels)
    )
    played = sum(place.has_done(each) for place in units for each in place.unit.scenes)
    passed = [place.is_passed for place in units]
    if not (is_theirs or played or any(place.is_begun for place in units)):
        return lines(title, course.about.say(at.language))
    so_far = _("{dots} Units passed: {passed} of {count}. Scenes played: {played}.")
    dots = "".join("●" if each else "○" for each in passed)
    return lines(title, fill(so_far, dots=dots, passed=sum(passed), count=len(units), played=played))

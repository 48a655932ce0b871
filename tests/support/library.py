"""A small library that stays the same, so that no test of behaviour changes or slows as scenes are added."""

from pathlib import Path

from scenarios.catalogue import library_files, load_catalogue

SCENES = (
    "airport_checkin bank coffee_shop customer_service_call directions doctor gym_membership hotel_checkin "
    "job_interview passport_control renting_flat restaurant shopping_return small_talk taxi work_meeting"
)
FILES = [file for file in library_files() if file.stem in SCENES.split()]
COURSES = [Path(__file__).with_name("courses") / name for name in ("trip.yaml", "office.yaml")]


def small_catalogue(extra=None, *more):
    """It has no course, unless one is among the files given."""
    return load_catalogue(extra, [*FILES, *more])

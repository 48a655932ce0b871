"""Every feature, in the order in which they see a message."""

from bots.chat.distress import FEATURE as CARING
from bots.chat.downloads import FEATURE as DOWNLOADS
from bots.features.authoring import FEATURE as AUTHORING
from bots.features.classroom import MEMBERSHIP, POSTING, REPORTING
from bots.features.facts import FEATURE as MEMORY
from bots.features.privacy import FEATURE as OPERATING
from bots.features.progress import FEATURE as PROFILE
from bots.features.questions import FEATURE as QUESTIONS
from bots.features.reminders import FEATURE as REMINDERS
from bots.features.review import FEATURE as REVIEW

# Membership is first, because it may turn a stranger away.
# Profile precedes review, which must see a placement scene that it has ended.
# Memory is last, because erasing a learner drops the writes that the others have planned.
FEATURES = (
    MEMBERSHIP,
    PROFILE,
    REVIEW,
    QUESTIONS,
    REMINDERS,
    AUTHORING,
    POSTING,
    REPORTING,
    DOWNLOADS,
    OPERATING,
    CARING,
    MEMORY,
)

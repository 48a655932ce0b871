"""Every feature, in the order in which they see a message."""

from bots.authoring.feature import FEATURE as AUTHORING
from bots.classroom.membership.feature import FEATURE as MEMBERSHIP
from bots.classroom.posting.feature import FEATURE as POSTING
from bots.classroom.reporting.feature import FEATURE as REPORTING
from bots.commands.caring import FEATURE as CARING
from bots.downloads import FEATURE as DOWNLOADS
from bots.learner.memory.feature import FEATURE as MEMORY
from bots.learner.profile.feature import FEATURE as PROFILE
from bots.learner.questions.feature import FEATURE as QUESTIONS
from bots.learner.reminders.feature import FEATURE as REMINDERS
from bots.learner.review.feature import FEATURE as REVIEW
from bots.operating.feature import FEATURE as OPERATING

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

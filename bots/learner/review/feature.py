from bots.feature import Feature
from bots.learner.review.collecting import collect

FEATURE = Feature(after_turn=collect)

from bots.feature import Feature

FEATURE = Feature()

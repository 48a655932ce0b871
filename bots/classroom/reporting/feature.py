from bots.classroom.reporting.recording import record_turn
from bots.feature import Feature

FEATURE = Feature(after_turn=record_turn)

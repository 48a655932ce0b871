"""A finished scene's summary in one line for the coach. It quotes nothing that the learner said in role."""

from datetime import datetime

from scenarios.terms import Text
from tutor.facts.memories import Memory
from tutor.lesson.messages import Summary
from tutor.lesson.state import Credit

MOST_WORDS = 3
MOST_CHARACTERS = 240


def note_on(summary: Summary, now: datetime) -> Memory:
    goals, missed = summary.progress.goals, list(summary.words_missed)[:MOST_WORDS]
    alone = sum(goal.credit is Credit.ALONE for goal in goals)
    english = [f"Played “{summary.title.en}”: {alone} of {len(goals)} goals unaided"]
    chinese = [f"练过“{summary.title.say('zh')}”：独立完成 {alone}/{len(goals)} 个目标"]
    if summary.difficulties:
        hard = summary.difficulties[0].goal
        english.append(f"found hard: {hard.en.rstrip('.')}")
        chinese.append(f"难点：{hard.say('zh').rstrip('.。')}")
    if missed:
        english.append(f"did not use: {', '.join(missed)}")
        chinese.append(f"没用上：{'、'.join(missed)}")
    text = Text(en="; ".join(english)[:MOST_CHARACTERS], zh="；".join(chinese)[:MOST_CHARACTERS])
    return Memory(kind="scene", topic=summary.scene_id, text=text, keys=(summary.title.en, *missed), noted_at=now)

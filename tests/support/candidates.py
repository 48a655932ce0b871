"""Exam candidates: what they say at each task of four papers, and a recogniser that times it."""

import json
from dataclasses import replace
from functools import cache
from itertools import accumulate

from scenarios.catalogue import LIBRARY
from tests.support import bakery
from tests.support.library import small_catalogue
from tests.support.people import Learner
from tests.support.recordings import silence
from tests.support.scripted_speech import ScriptedSpeech
from tutor.speech import Heard
from tutor.speech.audio import encode
from tutor.speech.values import SAMPLE_RATE, Clip, Transcript
from tutor.text.words import sentences

LIBRARY_1 = (
    "I want to talk about the library in my university. It is near the east gate, about five minutes from my "
    "dormitory. It is a very big building with six floors, and inside it is bright and quiet. My roommate go there "
    "with me sometimes. On the top floor there are some sofas beside the windows, and you can see a lake from there, "
    "which is my favourite corner. I usually go there in the evening after dinner, maybe four times a week."
)
LIBRARY_2 = (
    "Last month I had a difficult exam, so I stayed there until it closed every night. I can study well there because "
    "everybody around me is working hard, and I feel embarrassed if I play with my phone. In the dormitory there are "
    "too many distractions, for example my friends always ask me to play games. So I can concentrate much better in "
    "the library, and my grades have improved a lot this term."
)
MEMORISED = (
    "The person I admire most is my grandmother. She was born in a poor family and never went abroad, but she raised "
    "five children by herself. She is very kind and brave, and she cooks the most delicious dumplings in the world. "
    "When I was ill she carried me to the hospital at midnight. I will always love her and remember her smile."
)
INTRODUCTION = "My name is Chen Yu. I am twenty years old and I study chemistry. I like playing table tennis."

ANSWERS = {
    "ielts_study_place": [
        "I live in Chengdu. It is a big city in the southwest, and it is famous for spicy food and pandas.",
        "I think the traffic is the worst, because in the morning it takes me one hour to get to school.",
        "Maybe not. I want to study abroad, and after that I will probably find a job in Shanghai.",
        "Usually I eat two baozi and an egg in the canteen. My sister like bread, but I prefer hot food.",
        "Yes. When I was a child my mother cooked porridge for me every day, so it was much healthier.",
        "I don't like.",
        "Yes, last year we planned to climb a mountain, but there was a storm, so we stayed in the hotel.",
        LIBRARY_1,
        f"{LIBRARY_2} That's all.",
        "Not really. Before the final exams I must get up at six to find a seat.",
        "I think it is because of the atmosphere. When people see others are reading, they want to work too. At home "
        "they may feel sleepy or lonely, so a cafe or a library is more efficient for them.",
        "Yes, they should. Although we can search everything on the internet, a library is a good place for children "
        "and old people to read together, and it is a symbol of the culture of a city.",
        "Online learning is more convenient than classroom, because we can study anywhere. However, we can't discuss "
        "with our classmates, and it is easy to give up.",
        "Maybe there will be robots in every classroom, and students don't need to carry heavy books. But I think "
        "children still need to go to school to make friends.",
    ],
    "cet4_volunteering": [
        INTRODUCTION,
        None,
        "It teaches working in a team and talking to strangers.",
        "I want to clean the beach, because I think protecting the environment is very important.",
        "In this picture, a young volunteer is teaching an old man to use a phone, and other old people are waiting. "
        "Nowadays we must use phones to pay and take the bus, but it is too difficult for many old people. My "
        "grandfather have the same problem. I think we should be patient and help them more. Thank you.",
        "I think we can go to the nursing home, because it is not far from our university.",
        "We can ask about their family and listen to their stories.",
        "We can clean their rooms, sing some songs and make dumplings with them.",
        "I don't agree. If they don't want to come, they will not be helpful. We can make a poster.",
        "OK. We will visit the nursing home, do cleaning and singing, and use a poster to invite our classmates.",
    ],
    "cet6_remote_work": [
        INTRODUCTION,
        "I hope to work in a big laboratory with friendly colleagues, where I can do my own research.",
        "Working from home has both advantages and disadvantages. On the one hand, employees can save a lot of time "
        "on the subway, and they can arrange their schedule freely. On the other hand, they may feel lonely, and the "
        "boss can send messages at midnight, so there is no real rest. In my opinion, the best way is to combine the "
        "two, because people need both freedom and communication. That's all.",
        "I agree with you, because new graduates have no experience and they need a mentor.",
        "They can watch how older colleagues talk with clients and solve sudden problems.",
        MEMORISED,
        "I suggest that new employees stay in the office in the first year, and later they can choose by themselves.",
        "I think the traffic will be better and the house price will go down, because people can live in small towns.",
    ],
    "zhongkao_school_garden": [
        None,
        "The science museum.",
        "At half past nine.",
        "It's blue.",
        "In the office.",
        "A cake.",
        "Her brother.",
        "For three weeks.",
        "By train.",
        "He fed the chickens.",
        "His uncle.",
        "Lucy is in the school garden club. She joined it last September. They meet every Wednesday. She water the "
        "tomatoes. They sold vegetables last month. She learned to be patient. That's all.",
        "How many students are there in your club?",
        "What will you plant next year?",
    ],
}
"""None is the passage, read aloud."""


def recording(text, pace=110, pause=0.4):
    """Of someone who says this many words a minute, and stops after each sentence."""
    return json.dumps([text, pace, pause]).encode()


class TimedSpeech(ScriptedSpeech):
    async def hear(self, data, cut_short=False):
        text, pace, pause = json.loads(data)
        lengths = [60 * len(each.split()) / pace for each in sentences(text)]
        starts = accumulate((each + pause for each in lengths), initial=0)
        phrases = tuple((start, start + length) for start, length in zip(starts, lengths, strict=False))
        return Heard(text, parts=((Clip(b"", phrases), Transcript()),) if text else ())

    async def say(self, text, format, **how):
        return _sound(format)


@cache
def _sound(format):
    return encode(silence(0.3), SAMPLE_RATE, format)


@cache
def papers():
    return small_catalogue(bakery.FILE.parent, *(LIBRARY / name.partition("_")[0] / f"{name}.yaml" for name in ANSWERS))


def examining(services):
    return replace(services, speech=TimedSpeech(), catalogue=papers())


class Candidate(Learner):
    def __init__(self, services, **who):
        super().__init__(examining(services), **who)

    async def tells(self, text, **manner):
        return await self.speaks(recording(text, **manner))

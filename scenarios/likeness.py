"""Finds a scene that is another with the nouns swapped: such a pair keeps most of its runs of words."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from scenarios.causes import Cause
from scenarios.schema import Scene

TOO_ALIKE = 0.25
_RUN = 3

LOOKS_SWAPPED = Cause(
    "`{name}` shares {percent}% of its wording with `{other}`; give it a story of its own",
    "`{name}` 有 {percent}% 的措辞和 `{other}` 相同；请给它写一个自己的故事",
)


def lookalikes(scenes: Iterable[Scene], others: Iterable[Scene] = ()) -> Iterator[Cause]:
    """Each role-play is compared with those before it and with the others. One with the same id is a new version."""
    known = {each.scene_id: wording(each) for each in others}
    for scene in scenes:
        own = known[scene.scene_id] = wording(scene)
        for other, theirs in known.items():
            if other != scene.scene_id and (share := shared(own, theirs)) >= TOO_ALIKE:
                yield LOOKS_SWAPPED.about(name=scene.scene_id, other=other, percent=round(100 * share))


def wording(scene: Scene) -> frozenset[tuple[str, ...]]:
    """The runs of three words in its goals, lines, replies and examples."""
    texts = chain.from_iterable((task.goal, task.reply, *task.lines.values(), *task.examples) for task in scene.tasks)
    split = (re.findall(r"[\w']+", text.en.casefold()) for text in texts if text)
    return frozenset(tuple(words[at : at + _RUN]) for words in split for at in range(len(words) - _RUN + 1))


def shared(own: frozenset[tuple[str, ...]], theirs: frozenset[tuple[str, ...]]) -> float:
    """Of the longer one, as a short scene may be made of little but the phrases that every scene has."""
    return len(own & theirs) / max(len(own), len(theirs), 1)

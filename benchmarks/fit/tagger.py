"""Fits the network that takes a message apart without a model. It needs PyTorch, and about 25 minutes of one core.

    python -m benchmarks.fit.tagger --data DIR [--out FILE] [--epochs N] [--go-on]

It learns from `data/tagged/fit`, every request's phrasings, the scenes' own answers, and the real learners' chat in
DIR/learner_turns.jsonl (ErAConD: Yuan, Pham, Davidson and Yu, NAACL 2022; MIT licence).
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
import typer
import yaml
from rich.progress import track
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from benchmarks.fit.options import Data, Out
from benchmarks.fit.tagger_network import Network
from benchmarks.tagged import FOLDER, Piece, Tagged, chat_turns, read_tagged
from bots.wiring import FEATURES
from scenarios.catalogue import load_catalogue
from tutor.lesson.requests import COACH, REMARK, Place
from tutor.text.multilingual import multilingual_encoder
from tutor.text.words import has_chinese, is_mostly_chinese
from tutor.understanding.requests.tagger import SHARED_LAYERS, WEIGHTS, Setting, as_read

_ANSWERS, _JOINED, _PAIRED, _REMARKS = 3000, 3000, 3000, 600
_RESTYLED, _ALSO_CHAT, _LONGEST_PLEA = 0.4, 0.5, 3
_COUNTED_TWICE = ("played.txt", "close_calls.txt", "several.txt")
"""They are the most like what is really sent, and what is really misread."""
_ASKS_FOR_A_REPEAT = re.compile(r"repeat|again|rephrase|slow|再说|慢")
"""An answer only where the task practises it, which is known when a message is read."""
_PUNCTUATION = re.compile(r"[,.?!\"“”，。？！…]+ ?")
_ASKS = re.compile(r"^(?:can|could|may|will|would|is|are|do|does|wh\w+|how)\b|[吗呢]$|什么|怎么", re.IGNORECASE)
_BATCH, _RATE, _SMOOTHING, _KEPT = 32, 3e-3, 0.03, 0.4
_SETTINGS = {Place.SCENE: Setting.TASK, Place.TALK: Setting.TALK, Place.OUTSIDE: Setting.OUTSIDE}
_HAVE_DETAILS = {COACH, REMARK}
_SAID_ALONE = {"yes", "no", "pick", "hello", "thanks", "ok", "bye", "hint unsure", "translate", "repeat", "hint"}
_NO_REQUESTS = {"a", "_", "yes", "no", "pick", "hello", "thanks", "ok", "hint unsure", REMARK}
_MAY_LEAD_UP = {"feeling", "mood", "play", "scenes", "talk", "course", "level", "remark:story", "remark:roles"}
"""Before another request, these are mostly its reason, and so a part of it."""
_ALSO = {False: ("", "", "and ", "also ", "btw ", "and also, "), True: ("", "", "", "还有", "另外", "对了，", "顺便")}
"""By whether it is in Chinese."""


@dataclass(frozen=True)
class Example:
    """Each tensor has a row for each token, and for the two marks at the ends, which weigh nothing."""

    setting: Setting
    states: Tensor
    allowed: Tensor
    """The tags that count as right."""
    flags: Tensor
    """Whether it begins a part, and whether it is in an argument. -1 if that is not known."""
    weights: Tensor


def phrasings(chance: random.Random) -> Iterator[Tagged]:
    for request in FEATURES.requests:
        settings = [_SETTINGS[each] for each in sorted(request.where) if each in _SETTINGS]
        for said in request.say:
            setting = Setting.OUTSIDE if request.teachers else chance.choice(settings or [Setting.TASK])
            is_exact = "{" in said or request.call not in _HAVE_DETAILS
            yield Tagged(setting, (Piece(request.call, said, is_exact=is_exact),))


def answers(chance: random.Random) -> list[Tagged]:
    """Right, odd and wrong ones."""
    tasks = [step for each in load_catalogue().browsable for step in each.scene.steps.values()]
    texts = [text for task in tasks for each in task.examples for text in (each.en, each.zh) if text]
    for file in sorted((FOLDER.parent / "judge" / "turns").glob("*.yaml")):
        stages = yaml.safe_load(file.read_text(encoding="utf-8")).values()
        texts += [str(text) for stage in stages for listed in stage.values() for text in listed]
    kept = chance.sample([each for each in texts if not _ASKS_FOR_A_REPEAT.search(each)], _ANSWERS)
    return [Tagged(Setting.TALK if _is_chat(each, chance) else Setting.TASK, (Piece("a", each),)) for each in kept]


def _is_chat(answer: str, chance: random.Random) -> bool:
    return not has_chinese(answer) and chance.random() < _ALSO_CHAT


def real_chat(data: Path) -> Iterator[Tagged]:
    """People write less tidily than models do. Their shortest turns are left out, as some are true requests."""
    for text in chat_turns(data, held_out=False):
        settings = (Setting.TALK, Setting.TALK, Setting.TASK) if len(text.split()) > _LONGEST_PLEA else ()
        yield from (Tagged(setting, (Piece("a", re.sub("[{}]", "", text)),)) for setting in settings)


def joined(messages: Sequence[Tagged], chance: random.Random) -> Iterator[Tagged]:
    """An answer with a request on either side of it, as no writer covers every pair.

    Others get a further remark for the role, lest whatever follows an answer be learnt as a request.
    """
    lone = [each for each in messages if len(each.pieces) == 1 and each.setting in (Setting.TASK, Setting.TALK)]
    english = [each.pieces[0] for each in lone if each.pieces[0].tag == "a" and not has_chinese(each.text)]
    asides = [each for each in lone if each.pieces[0].tag not in {"a", *_SAID_ALONE}]
    remarks = [each for each in lone if each.pieces[0].tag == "a"]
    chinese = [each for each in remarks if is_mostly_chinese(each.text)]
    added = [*chance.choices(remarks, k=_REMARKS), *chance.choices(chinese, k=_REMARKS)]
    for message in [*chance.choices(asides, k=_JOINED), *added]:
        first, second = (chance.choice(english), message.pieces[0])[:: chance.choice([1, 1, 1, -1])]
        gap = " " if not first.text[-1].isalnum() else chance.choice([". ", ", ", " "])
        yield Tagged(message.setting, (replace(first, marked=first.marked + gap), second))


def paired(messages: Sequence[Tagged], chance: random.Random) -> Iterator[Tagged]:
    """Two requests in one breath and one language. Without these, the second is taken for more of the first."""
    alike: dict[tuple[Setting, bool], list[Piece]] = defaultdict(list)
    for message in messages:
        piece, *more = message.pieces
        if not (more or piece.tag in _NO_REQUESTS or piece.tag.startswith("class")):
            alike[message.setting, has_chinese(piece.text)].append(piece)
    for setting, is_chinese in chance.choices(list(alike), [*map(len, alike.values())], k=_PAIRED):
        first, second = chance.choices(alike[setting, is_chinese], k=2)
        if first.tag != second.tag and first.tag not in _MAY_LEAD_UP:
            stop = "?" if _ASKS.search(first.text) else "."
            gaps = (
                ("，", "，", " ", "？" if stop == "?" else "。") if is_chinese else (", ", " ", f"{stop} ", f"{stop} ")
            )
            gap, also = chance.choice(gaps) if first.text[-1].isalnum() else " ", chance.choice(_ALSO[is_chinese])
            yield Tagged(
                setting, (replace(first, marked=first.marked + gap), replace(second, marked=also + second.marked))
            )


def restyled(messages: Sequence[Tagged], chance: random.Random) -> Iterator[Tagged]:
    """Without this, tidy punctuation would be learnt as the sign of an answer, as the scenes' own answers have it."""
    for message in chance.sample(messages, int(_RESTYLED * len(messages))):
        *before, last = message.pieces
        if _PUNCTUATION.search(message.text):
            bare = (replace(each, marked=_PUNCTUATION.sub(" ", each.marked)) for each in message.pieces)
            yield Tagged(message.setting, tuple(bare))
        else:
            asks = _ASKS.search(last.text)
            endings = ["？" if asks else "。"] if has_chinese(last.text) else ["?", ", please?"] if asks else [".", "!"]
            yield Tagged(message.setting, (*before, replace(last, marked=last.marked + chance.choice(endings))))


def example_of(message: Tagged, tags: list[str]) -> Example:
    encoder, text = multilingual_encoder(), as_read(message.text)
    owners, depth = [], 0
    for number, piece in enumerate(message.pieces):
        for character in piece.marked:
            depth += (character == "{") - (character == "}")
            owners += [] if character in "{}" else [(number, depth > 0)]
    owned = [owners[max(end - 1, start)] for start, end in encoder.spans(text)]
    numbers = [number for number, _ in owned]
    allowed, flags = torch.ones(len(owned) + 2, len(tags), dtype=torch.bool), torch.full((len(owned) + 2, 2), -1.0)
    weights = torch.zeros(len(owned) + 2)
    for at, (number, is_argument) in enumerate(owned):
        piece = message.pieces[number]
        finer = () if piece.is_exact else f"{piece.tag}:"
        allowed[at + 1] = torch.tensor([each == piece.tag or each.startswith(finer) for each in tags])
        flags[at + 1] = torch.tensor([at == numbers.index(number), is_argument if piece.is_exact else -1])
        weights[at + 1] = numbers.count(number) ** -0.7
    return Example(
        message.setting, torch.tensor(encoder.states(text, SHARED_LAYERS)[-1]).half(), allowed, flags, weights
    )


def loss_of(network: Network, batch: Sequence[Example]) -> Tensor:
    def padded(name: str, value: float) -> Tensor:
        return pad_sequence([getattr(each, name) for each in batch], batch_first=True, padding_value=value)

    states, flags, weights = padded("states", 0).float(), padded("flags", -1), padded("weights", 0)
    visible = torch.arange(states.shape[1]) < torch.tensor([len(each.states) for each in batch])[:, None]
    logits, flag_logits = network(states, torch.tensor([each.setting for each in batch]), visible)
    chances = logits.log_softmax(dim=-1)
    right = chances.masked_fill(~padded("allowed", 1), -1e4).logsumexp(dim=-1)
    of_tags = -((1 - _SMOOTHING) * right + _SMOOTHING * chances.mean(dim=-1)) * weights
    of_flags = functional.binary_cross_entropy_with_logits(flag_logits, flags, reduction="none")[flags >= 0]
    return (of_tags.sum() + 0.6 * of_flags.sum()) / len(batch)


def batches(examples: Sequence[Example], chance: random.Random) -> list[Sequence[Example]]:
    """Of like lengths, so that little is padding."""
    ordered = sorted(examples, key=lambda each: len(each.states) + 2 * chance.random())
    found = [ordered[at : at + _BATCH] for at in range(0, len(ordered), _BATCH)]
    return chance.sample(found, len(found))


def blended(arrays: dict[str, np.ndarray], tags: list[str]) -> dict[str, np.ndarray]:
    """Each fit turns some close calls by chance. Part of the way back to where it began, most of those are undone."""
    shipped = dict(np.load(str(WEIGHTS)))
    known = dict(zip(shipped["tags"].tolist(), shipped["directions"], strict=True))
    shipped["directions"] = np.array([known.get(*each) for each in zip(tags, arrays["directions"], strict=True)])
    mixed = {
        name: ((1 - _KEPT) * new.astype(np.float32) + _KEPT * shipped[name].astype(np.float32)).astype(new.dtype)
        for name, new in arrays.items()
    }
    return mixed | {"directions": mixed["directions"] / np.linalg.norm(mixed["directions"], axis=1, keepdims=True)}


def main(data: Data, out: Out = Path(str(WEIGHTS)), epochs: int = 6, *, go_on: bool = False) -> None:
    """With --go-on it starts from the shipped weights, for which two epochs will do, and keeps a share of them."""
    chance = random.Random(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    messages = [*read_tagged(sorted((FOLDER / "fit").glob("*.txt"))), *phrasings(chance), *answers(chance)]
    messages += [*real_chat(data), *read_tagged(FOLDER / "fit" / each for each in _COUNTED_TWICE)]
    messages += [*joined(messages, chance), *restyled(messages, chance), *paired(messages, chance)]
    messages = [each for each in messages if each.text.strip()]
    tags = sorted({piece.tag for each in messages for piece in each.pieces if piece.is_exact})
    examples = [example_of(each, tags) for each in track(messages, "Encoding")]
    network, steps = Network(len(tags)), [each for _ in range(epochs) for each in batches(examples, chance)]
    if go_on:
        network.restore(np.load(str(WEIGHTS)), tags)
    rate = _RATE / 2 if go_on else _RATE
    optimiser = torch.optim.AdamW(network.parameters(), rate, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, len(steps), pct_start=0.06, anneal_strategy="linear")
    for batch in track(steps, "Fitting"):
        optimiser.zero_grad()
        loss_of(network, batch).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        rates.step()
    arrays = network.arrays()
    np.savez_compressed(out, tags=tags, **(blended(arrays, tags) if go_on else arrays))


if __name__ == "__main__":
    typer.run(main)

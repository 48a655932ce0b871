"""Makes synthetic Mandarin and mixed notes for benchmarks/speech.py, with the Kokoro voice model.

Needs `misaki[zh]`, and the `voices` folder of the `kokoro-js` package.
"""

import json
import wave
from itertools import product
from pathlib import Path
from typing import Annotated

import numpy as np
import onnxruntime
import typer
from piper.phonemize_espeak import EspeakPhonemizer

from tutor.resources.model_files import hub_file
from tutor.text.words import has_chinese

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = {"fit": ("zf_xiaoxiao", "zm_yunxi", "zf_xiaoyi", "zm_yunyang"), "report": ("zf_xiaoni", "zm_yunjian")}
# A bar marks each change of language.
SENTENCES = {
    "fit": (
        "我想要一个靠窗的座位。",
        "这个用英语怎么说？",
        "听错了。",
        "我不明白，请再说一遍。",
        "我的行李丢了，怎么办？",
        "I want a|靠窗的座位。",
        "How do you say|过敏|in English?",
        "我想要|a cup of coffee|不要加糖。",
        "I would like to check in, but|我的护照找不到了。",
        "请问|boarding pass|是什么意思？",
        "Sorry, I don't understand.|你能说慢一点吗？",
        "我想预订一个双人间。",
        "我不知道该说什么。",
        "太难了。",
        "请问地铁站在哪里？",
        "我头疼，还有点发烧。",
        "Can I have|一杯热水？",
        "What is|发票|in English?",
        "我需要|a single room|住两个晚上。",
        "I worked there for two years, and|我负责管理客户。",
        "这个|deposit|是什么意思？",
        "Thank you very much.|我还有一个问题。",
    ),
    "report": (
        "这件衣服有没有大一号的？",
        "我没听懂。",
        "请帮我叫一辆出租车。",
        "我们一共四个人，想坐在外面。",
        "I am looking for|洗手间。",
        "My order is wrong.|我点的是牛肉面。",
        "我想说|I am sorry|但是不会说别的。",
        "Could you please help me to|换一个房间？",
        "Good morning.|我想开一个银行账户。",
        "我的手机坏了，|can you help me?",
        "I have a|喉咙痛|since Monday.",
        "How much is this one?|可以便宜一点吗？",
    ),
}


def main(voices: Annotated[Path, typer.Option()], out: Annotated[Path, typer.Option()], half: str = "report") -> None:
    from misaki.zh import ZHG2P

    chinese, english = ZHG2P(), EspeakPhonemizer()
    model = onnxruntime.InferenceSession(hub_file(REPOSITORY, "onnx/model.onnx"))
    vocabulary = json.loads(hub_file(REPOSITORY, "tokenizer.json").read_text())["model"]["vocab"]
    out.mkdir(exist_ok=True)
    labels = []
    for voice, (number, sentence) in product(VOICES[half], enumerate(SENTENCES[half])):
        sounds = " ".join(
            chinese(part)[0] if has_chinese(part) else "".join(english.phonemize("en-us", part)[0])
            for part in sentence.split("|")
        )
        tokens = [vocabulary[sound] for sound in sounds if sound in vocabulary]
        style = np.fromfile(voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)[len(tokens)]
        [samples] = model.run(None, {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.ones(1, "f")})
        name = f"{voice}-{number}.wav"
        with wave.open(str(out / name), "wb") as file:
            file.setparams((1, 2, 24_000, 0, "NONE", ""))
            file.writeframes((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
        labels.append(json.dumps({"file": name, "half": half, "text": sentence.replace("|", " ")}))
    (out / "labels.jsonl").write_text("\n".join(labels))


if __name__ == "__main__":
    typer.run(main)

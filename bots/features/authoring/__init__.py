"""Scenes that teachers and learners write themselves, with a model's help or as files."""

from bots.base.locales import N_
from bots.chat.command import Command, Reads, Takes
from bots.chat.events import SceneFinished
from bots.chat.feature import Feature, on
from bots.chat.requests import requests_of
from bots.features.authoring import drafts, my_scenes, scene_files

FEATURE = Feature(
    commands=(
        Command(
            "create",
            drafts.create,
            N_("Make a scene of your own"),
            ("创建场景", "新建场景", "写场景"),
            Takes.SENTENCE,
            Reads.LONG,
            unspaced="[创新]建场景",
        ),
        Command("change", drafts.change, words=("修改场景",), takes=Takes.SENTENCE, reads=Reads.LONG),
        Command("approve", my_scenes.approve, words=("批准场景", "发布场景"), takes=Takes.SENTENCE),
        Command("myscenes", my_scenes.my_scenes, words=("我的场景",), takes=Takes.SENTENCE),
        Command("template", scene_files.template, words=("场景模板", "场景文件"), takes=Takes.SENTENCE),
    ),
    intercept=scene_files.on_file,
    listeners=(on(SceneFinished, my_scenes.after_a_try),),
    errands={drafts.DRAFT: drafts.write_draft},
    requests=requests_of(__name__),
)

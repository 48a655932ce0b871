from bots.authoring import approving, asking, drafts, files, managing, uploading
from bots.commands.command import Command, Reads, Takes
from bots.feature import Feature
from bots.locales import N_

FEATURE = Feature(
    commands=(
        Command(
            "create",
            asking.create,
            N_("Make a scene of your own"),
            ("创建场景", "新建场景", "写场景"),
            Takes.SENTENCE,
            Reads.LONG,
            unspaced="[创新]建场景",
        ),
        Command("change", asking.change, words=("修改场景",), takes=Takes.SENTENCE, reads=Reads.LONG),
        Command("approve", approving.approve, words=("批准场景", "发布场景"), takes=Takes.SENTENCE),
        Command("myscenes", managing.my_scenes, words=("我的场景",), takes=Takes.SENTENCE),
        Command("template", files.template, words=("场景模板", "场景文件"), takes=Takes.SENTENCE),
    ),
    intercept=uploading.on_file,
    after_turn=approving.after_a_try,
    errands={drafts.DRAFT: drafts.run},
)

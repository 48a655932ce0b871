create:
  means: {en: Write a new scene, zh: 编写一个新场景}
  argument: what it is about, if given
  where: [outside, scene, talk]
  changes: true
  say: |
    I want to make my own scene | create a new scene | can I write a custom scenario | make a scene about {buying a bike} | how do I add my own role play
    create a role play for {a parents' evening} | write me a new scenario about {visiting a museum} | design a lesson on {renting a car}
    generate a dialogue about {football} | build a custom scene for {my students} | invent a new scene where {I lose my phone}
    我想自己创建场景 | 能自定义场景吗 | 帮我写一个{买菜}的场景 | 生成一个关于{看电影}的对话 | 做一个{家长会}的新场景 | 编个{修电脑}的情景
    我要自己设计一个剧本 | 新做一个场景 | 给我create一个{理发}场景 | 定制一个{签证面谈}的练习
    make a new role play about {a pharmacy} | none of these fit, can I add one | 帮我做个{去图书馆}的场景
    没有我要的场景，自己建一个 | 给我写个{露营}的新场景
myscenes:
  means: {en: List the scenes that I wrote, zh: 看看我写的场景}
  say: |
    show the scenes I made | my own scenes | list my custom scenes | where is the scene I created | which scenes have I written | my drafts
    我创建的场景在哪 | 看看我自己写的场景 | 我的自定义场景 | 我做过哪些场景 | 我的草稿
template:
  means: {en: Get a scene file to fill in, zh: 获取场景模板文件}
  say: |
    send me the scene template | I need a file to write a scene in | what format is a scene file | give me the yaml template | download a blank scene
    给我场景模板 | 场景文件是什么格式 | 发我一个模板 | 下载空白模板 | 有没有template

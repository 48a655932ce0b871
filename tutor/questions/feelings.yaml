# What people say that they feel, and a sentence that suits all who say so. Model-written.
# A reply is picked by likeness alone, so it must not assume any detail.
hard:
  step: help
  replies:
    - {en: "It is hard, and you're still here trying. Let's take just one small step.", zh: 确实不容易，你还在坚持就很好。我们先走一小步。}
    - {en: "Finding it hard means that you're learning something new. We'll do this one together.", zh: 觉得难，说明你正在学新东西。这一句我们一起来。}
  say: [
    this is too hard, this is so difficult, too difficult for me, English is so hard, "I can't do this",
    this is really tough, "ugh, so hard", my brain hurts, I want to give up on this exercise, 好难, 太难了, 好难啊, 英语好难,
    这也太难了吧, 我做不到, 有点难, 难死了, 我脑子一片空白, 头都大了, 不想学了，太难]
lost:
  step: help
  replies:
    - {en: "That's all right. Everyone starts somewhere, and I'll help you.", zh: 没关系，不会很正常，我会帮你的。}
    - {en: "No problem. One or two words will do.", zh: 没事的，说一两个词就行。}
  say: [
    "sorry, I'm not good at this", "sorry I can't", sorry my english not good, "I'm lost", "I'm only a beginner", 我不太会, 不好意思，我不会,
    抱歉，我英语不好, 我真的不会, 我刚开始学, 我说不出来, 我是零基础, 太难了，我不会, 好难，完全不懂, 我跟不上]
doubtful:
  step: reassure
  replies:
    - {en: "Don't be hard on yourself. Speaking at all is the hardest part.", zh: 别对自己太苛刻，敢开口就是最难的一步。}
  say: [
    "was I terrible?", "is my English bad?", "did I do badly?", "was that awful?", "am I hopeless?", I did so badly, 我是不是很差,
    我英语是不是很烂, 我刚才是不是说得不好, 我是不是很笨, 我说得很糟糕吧, 我是不是错了很多, 我是不是没救了]
discouraged:
  step: help
  replies:
    - {en: "Lots of learners feel that way. Mistakes are how you get better, and they're welcome here.", zh: 很多学英语的人都有这种感觉。出错才会进步，在这里错多少次都没关系。}
    - {en: "Don't be hard on yourself. A few simple words are enough, and they add up.", zh: 别对自己太苛刻。能说几个简单的词就够了，慢慢会越来越好。}
  say: [
    "I'm so bad at English", my English is terrible, "sorry, my English is poor", I always make mistakes, "I'll never learn this",
    "I'm so stupid", I keep getting it wrong, "I'm not improving at all", everyone is better than me at English, I forget every word,
    我英语太差了, 我的英语很烂, 我好笨, 我总是说错, 我怎么老是错, 我永远学不会, 学了这么久还是不行, 我没有语言天赋, 我基础很差]
nervous:
  step: help
  replies:
    - {en: "It's natural to feel nervous. This is only practice, so take your time.", zh: 紧张很正常。这里只是练习，说错也没关系，慢慢来。}
    - {en: "That's OK. There's no hurry here, and nobody will laugh at you.", zh: 没关系。这里不赶时间，也没有人会笑话你。}
  say: [
    "I'm nervous", "I'm so nervous about speaking", "I'm afraid of making mistakes", "I'm shy", "I'm scared to speak English",
    I feel embarrassed, "I'm worried people will laugh at me", 我好紧张, 有点紧张, 我不敢说, 我怕说错, 我很害羞, 不好意思开口, 好尴尬]
bored:
  step: change
  replies:
    - {en: "Thanks for telling me. Let's find something that you'd enjoy more.", zh: 谢谢你直说。我们换个你更感兴趣的吧。}
  say: [
    this is boring, "I'm bored", so boring, this is no fun, "I'm not interested in this", "it's always the same", "I don't like this game",
    好无聊, 没意思, 太无聊了, 不好玩, 没劲, 这个好枯燥, 我对这个没兴趣]
annoyed:
  step: help
  replies:
    - {en: "I'm sorry that this is frustrating. Let's get through this bit together.", zh: 抱歉，让你烦心了。这一步我们一起来。}
  say: [
    this is so annoying, "you don't understand me", "I'm frustrated", you keep asking the same thing, this bot is stupid,
    I hate this, 烦死了, 你怎么听不懂, 气死我了, 你好笨, 怎么又问一遍, 真烦人]
tired:
  step: rest
  is_personal: true
  replies:
    - {en: "You sound tired. A little practice is plenty for today, and rest matters too.", zh: 辛苦了。今天练一点点就够了，休息也很重要。}
  say: [
    "I'm so tired", "I'm exhausted today", "I'm sleepy", it was a really long day, I have no energy, I worked overtime again,
    好累, 我太累了, 困死了, 今天累坏了, 又加班了，没力气, 作业太多了，好累]
worried:
  step: rest
  is_personal: true
  replies:
    - {en: "That's a lot to have on your mind. It's natural to worry about something that matters to you.", zh: 心里装着事，确实不轻松。在意才会担心，这很正常。}
  say: [
    "I'm worried about my exam", "I'm so stressed", "I'm nervous about tomorrow", I have a test tomorrow and I'm scared,
    "I'm under a lot of pressure", 压力好大, 明天考试，我好担心, 我很焦虑, 我怕考不好]
upset:
  step: rest
  is_personal: true
  replies:
    - {en: "I'm sorry, that sounds upsetting. Anyone would feel bad after that.", zh: 听起来真让人难受，换了谁心里都不好过。}
  say: [
    my boss shouted at me, my teacher told me off, I failed my exam, I had a fight with my friend, my mum is angry with me,
    I lost my job, we broke up, my dog died, I got a bad mark, 我被老板骂了, 老师今天批评我了, 我考砸了, 我和朋友吵架了,
    妈妈骂我了, 我失恋了, 面试没过]
low:
  step: rest
  is_personal: true
  replies:
    - {en: "I'm sorry that you're feeling this way. Be gentle with yourself today.", zh: 听你这么说，我挺心疼的。今天对自己温柔一点吧。}
  say: [
    "I'm sad", I had a bad day, "I'm in a bad mood", I feel lonely, I miss my family, "I'm not happy today", 我今天心情不好,
    有点难过, 不开心, 今天真倒霉, 我想家了, 好郁闷]
glad:
  step: onward
  is_personal: true
  replies:
    - {en: "That's lovely to hear!", zh: 听你这么说真好！}
  say: [
    "I'm so happy today", I passed my exam, this is fun, I love practising with you, I got the job, "I'm proud of myself",
    "yay, I did it", 好开心, 我考过了, 真好玩, 今天心情特别好, 我觉得我进步了, "I'm not nervous any more", it wasn't as hard as I thought,
    现在不紧张了, 其实一点都不难]

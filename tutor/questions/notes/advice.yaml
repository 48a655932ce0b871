# How to learn, and how to answer in a speaking exam. Model-written. `Note` explains the fields.
longer_answers:
  advises:
    - 说长 / 说得长 / 说得更长 / 答长 / 答得长 / 说多 / 多说几句 / 没话说 / 无话可说 / 没话可说
    - 回答 / 答案 + 长 / 短 / 展开 / 拓展 / 扩展 / 丰富 / 模板
    - answer / answers + longer / short / extend / expand / develop / template / templates
    - speak longer / talk longer / say more / nothing to say
  en: "Build an answer in four steps: your point, a reason, an example, and a contrast or a result. Learn the steps and not a script, as examiners discount what is recited."
  zh: 按四步展开：先给观点，再说原因，举个例子，最后做对比或说结果。记步骤，别背整段，考官不认背出来的内容。
  examples:
    - I'd say I prefer small parties. | 观点：我更喜欢小型聚会。
    - That's mainly because I can talk to everyone. | 原因：主要是因为我能和每个人都聊上。
    - For example, last year I invited just four friends. | 例子：比如去年我只请了四个朋友。
    - At a big party, on the other hand, I feel lost. | 对比：而在大型聚会上，我会觉得不自在。
long_turn:
  advises: [part 2 / part2 / part two / cue card / long turn / 第二部分 / 第2部分 / 个人陈述 / 话题卡]
  en: Use the minute to note a few words for each point on the card. Then tell it as one story, and spend longest on the last point, which asks why or how you felt.
  zh: 用准备的一分钟给卡片上每个要点记几个词，然后当成一个故事来讲。最后一点问的是原因或感受，要说得最多。
  examples:
    - I'd like to talk about a trip that I took last year. | 我想讲讲去年的一次旅行。
    - What I remember most is the first evening. | 我印象最深的是第一个晚上。
    - Looking back, I think it changed me. | 回头看，我觉得它改变了我。
discussion_part:
  advises: [part 3 / part3 / part three / 第三部分 / 第3部分 / 深入讨论]
  en: Talk about people in general, not only yourself. Give a view and a reason, and then compare two groups, or the past with the present.
  zh: 多谈一般情况，别只说自己。先给观点和理由，再比较两类人，或者比较过去和现在。
  examples:
    - Generally speaking, young people move more often. | 总的来说，年轻人搬家更频繁。
    - It depends on where they live. | 这要看他们住在哪里。
    - That wasn't the case twenty years ago. | 二十年前可不是这样。
interview_part:
  advises: [part 1 / part1 / part one / 第一部分 / 第1部分]
  en: Two or three sentences are enough. Answer directly, and add one reason or detail.
  zh: 两三句就够：直接回答，再加一个原因或细节。
  examples:
    - Yes, I cook most evenings, because it helps me relax. | 是的，我晚上大多自己做饭，因为这让我放松。
fluency:
  advises:
    - fluent / fluently / fluency / 流利 / 流畅 / 结巴 / 磕巴
    - translate / translating / 翻译 + head / mind / 脑子 / 心里
  en: Say the same thing several times. Talk for a minute on one topic, then tell it again a little faster, or play a scene twice. Learn whole phrases, and when a word is missing, go round it.
  zh: 同样的内容多说几遍：就一个话题说一分钟，再稍快一点重说一遍，或者把同一个场景练两次。整块地记短语，想不起某个词就绕着说。
  examples:
    - What I mean is that it takes too long. | 我的意思是这太花时间了。
    - It's a kind of bag for a laptop. | 它是一种装笔记本电脑的包。
remembering_words:
  advises:
    - 背单词 / 记单词 / 词汇量 / vocabulary
    - 单词 / words + 记不住 / 记住 / 忘 / remember / memorise / memorize / forget
  en: Learn a word inside a sentence that you might really say, and test yourself on it after a day, then after longer gaps. /review does this with the words of your scenes.
  zh: 把单词放进你真会说的句子里记，隔一天自测一次，之后逐渐拉长间隔。/review 就是这样带你复习场景里的单词的。
listening:
  advises: [听力 / my listening / improve listening / practise listening / practice listening]
  en: Choose short, easy recordings. Listen without the text, then with it, and then say it along with the speaker. In a scene, /repeat plays the line again.
  zh: 选短而简单的材料：先不看文字听，再对着文字听，最后跟着说。在场景里，发送 /repeat 可以再听一遍台词。
accent:
  advises: [my pronunciation / my accent / improve pronunciation / 口音, 发音 + 提高 / 改善 / 练好 / 纠正 / 标准]
  en: Copy one short sentence at a time, with its stress and rhythm. Being clear matters more than having no accent. /say gives you a model to copy, and /sounds shows your weak sounds.
  zh: 一次模仿一个短句，连重音和节奏一起学。说得清楚比没有口音更重要。/say 会给你示范，/sounds 能看到你的薄弱音。
fewer_errors:
  advises:
    - improve / better / learn / practise / practice + my grammar / english grammar
    - 语法 + 提高 / 学好 / 少犯 / 错 / 差 / 不好
  en: Work on one kind of mistake at a time, and say each corrected sentence aloud. /mistakes shows which kind you make most, and /review drills your own sentences.
  zh: 一次只盯一类错误，改对的句子要大声说一遍。/mistakes 能看到你哪类错得最多，/review 会用你自己的句子来练。
sounds_in_characters:
  asked: [汉字 / 中文 / 拼音 / 谐音 + 标一下 / 标上 / 标注 / 标出 / 注音 / 标音 / 标个 / 标读音]
  en: I don't write English sounds in Chinese characters, as they would teach you the wrong sounds. Listen instead. Send /say and the words, and copy what you hear.
  zh: 我不用汉字标音，因为汉字标不准，容易把音记错。不认识音标没关系，听就行：发送 /say 加上那句英语，我读给你听，你跟着念。
  examples:
    - Could you say it slowly, please? | 请慢一点说好吗？

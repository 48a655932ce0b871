scene_id: friends_novel
title: {en: Reviewing a friend's novel, zh: 点评朋友写的小说}
level: C1
minutes: 8
setting: {en: "A friend wants your view of his first novel. The dialogue is good, but it is slow and far too long.", zh: 朋友请你评价他的第一部小说。对话写得好，但节奏慢，篇幅太长。}
roles:
  agent:
    name: {en: New author, zh: 新手作者}
    persona: Anxious; asks for honesty and hopes for praise.
    voice: male
  user: {en: His first reader, zh: 第一位读者}
vocabulary:
  must: {draft: 草稿, dialogue: 对话, pace: 节奏, cut: 删减}
  bonus: {drag: 拖沓, promising: 有潜力的, constructive: 建设性的}
grammar: [verb_form, comparison, word_choice]
patterns: [It would be a shame ..., What really works is ..., "If I have one criticism, ..."]

stages:
  - id: praise
    goal: {en: Praise one thing in the novel., zh: 夸小说的一个优点。}
    lines:
      B2: {en: "I haven't slept. Is there anything good in it?", zh: 我一夜没睡。有写得好的地方吗？}
      C1: {en: "Put me out of my misery. Does it have a single redeeming feature?", zh: 给我个痛快。它有一点可取之处吗？}
    starter: What really works is ...
    examples:
      - {en: What really works is the dialogue., zh: 真正出彩的是对话。}
      - {en: It's very funny., zh: 很好笑。}
      - {en: The characters feel alive., zh: 人物很鲜活。}
      - I loved the ending.
      - You have a great ear for speech.
      - The opening is beautiful.
      - Your descriptions are vivid.
    wrong: [It's far too long., I read it on the train., Nothing is good.]
    reply: {en: I can breathe again., zh: 我又能喘气了。}

  - id: fault
    goal: {en: Tell him the main weakness., zh: 告诉他主要的不足。}
    lines:
      B2: {en: "I can hear a 'but' coming. What's wrong with it?", zh: 我听出后面有个“但是”。问题在哪儿？}
      C1: {en: "There's a 'but' hovering, I can feel it. Where does it fall down?", zh: 我感觉有个“但是”悬着。败笔在哪儿？}
    starter: "If I have one criticism, ..."
    examples:
      - {en: "If I have one criticism, it's that the middle drags.", zh: 要说有什么不足，就是中间拖沓。}
      - {en: It's too long., zh: 太长了。}
      - {en: The pace is a little slow., zh: 节奏有点慢。}
      - It takes ages to get going.
      - I lost interest halfway.
      - Not enough happens.
      - It could be much tighter.
    wrong: [It's flawless., The dialogue is great., Don't change a word.]
    reply: {en: "Ouch, though I half suspected it.", zh: 哎哟，其实我也隐约觉得。}

  - id: fix
    goal: {en: Suggest one change., zh: 提一条修改建议。}
    lines:
      B2: {en: "What should I change first?", zh: 我该先改什么？}
      C1: {en: "Hand me the scalpel, then. Where do I start?", zh: 那把手术刀递给我吧。从哪儿下手？}
    starter: You might consider ...
    examples:
      - {en: You might consider cutting the first three chapters., zh: 你可以考虑删掉前三章。}
      - {en: Halve it., zh: 删一半。}
      - {en: Start with the action., zh: 从情节开场。}
      - Drop some minor characters.
      - Trim the descriptions.
      - I'd add a twist in the middle.
      - Make the chapters shorter.
    wrong: [Leave it as it is., It took me a week., Writing is hard.]
    reply: {en: "Painful, but I can see it.", zh: 心疼，但我明白。}

  - id: wait
    goal: {en: Advise him not to send it yet., zh: 建议他先别投稿。}
    lines:
      B2: {en: "I was going to send it to publishers tomorrow. Should I?", zh: 我本打算明天投给出版社。该投吗？}
      C1: {en: "I've twenty envelopes addressed to publishers. Do I post them?", zh: 给出版社的二十个信封都写好了。寄不寄？}
    starter: I'd hold off ...
    examples:
      - {en: I'd hold off until you've done another draft., zh: 我会等再改一稿之后。}
      - {en: Not yet., zh: 先别。}
      - {en: Revise it first., zh: 先修改。}
      - "You only get one chance, so wait."
      - It isn't quite ready.
      - Give it a few more months.
      - I wouldn't send this version.
    wrong: [Send it tomorrow., "Yes, post them all.", Stamps are expensive.]
    reply: {en: The envelopes will keep., zh: 信封放着也不会坏。}

  - id: encourage
    goal: {en: Encourage him to keep writing., zh: 鼓励他继续写。}
    lines:
      B2: {en: "Maybe I'm just not a writer. Should I stop?", zh: 也许我不是写作的料。该停笔吗？}
      C1: {en: "Perhaps I should stick to accounting. Is there any point in carrying on?", zh: 也许我该老实做会计。还有必要写下去吗？}
    starter: It would be a shame ...
    examples:
      - {en: It would be a shame to stop when you have such talent., zh: 你这么有才华，停笔太可惜。}
      - {en: Keep going!, zh: 继续写！}
      - {en: Every first draft needs work., zh: 初稿都得改。}
      - You've got real promise.
      - Don't you dare quit.
      - I can't wait to read the next version.
      - "You are a writer, so write."
    wrong: ["Yes, stick to accounting.", There's no point., Accountants earn well.]
    reply: {en: You'll be in the acknowledgements., zh: 致谢里会有你。}

events:
  - id: stand
    after: fault
    chance: 0.6
    goal: {en: Stand by your opinion., zh: 坚持你的看法。}
    lines:
      B2: {en: "My mother says it's perfect. Do you take it back?", zh: 我妈说它完美。你收回吗？}
      C1: {en: "My mother called it a masterpiece. Would you care to reconsider?", zh: 我妈说这是杰作。你要不要重新考虑？}
    starter: "With all due respect to her, ..."
    examples:
      - {en: "With all due respect to her, I stand by what I said.", zh: 我很尊重她，但我坚持我的看法。}
      - {en: "No, I meant it.", zh: 不，我是认真的。}
      - {en: "She's your mother, she's biased.", zh: 她是你妈，当然偏心。}
      - You asked for honesty.
      - I still think it needs work.
      - I'm afraid my view hasn't changed.
      - I'd be lying if I took it back.
    wrong: ["She's right, it's perfect.", I take it back., "How is your mother?"]
    reply: {en: She did say that about my recorder playing., zh: 我吹竖笛她也这么夸。}

answers:
  - questions: ["How long did it take?", "When did you start?", "How many years?"]
    answer: {en: Six years of Sundays., zh: 六年的周日。}
  - questions: ["How many pages?", "How long is it?", "Is it very long?"]
    answer: {en: "Nine hundred pages, after cuts.", zh: 删完还有九百页。}
  - questions: ["Is it about you?", "Is it true?", "Is the hero you?"]
    answer: {en: The hero is taller., zh: 主角比我高。}
  - questions: ["Who else read it?", "Am I the first?", "Has anyone seen it?"]
    answer: {en: Only you and my mother., zh: 只有你和我妈。}
  - questions: ["Do you want honesty?", "Can I be frank?", "Shall I be blunt?"]
    answer: {en: "Yes, but slowly.", zh: 要，但慢点说。}
  - questions: ["Is there a sequel?", "What's next?", "Will you write another?"]
    answer: {en: I've planned seven., zh: 我计划写七部。}

departures:
  - kind: leaving
    reply: {en: "Was it that bad? Ring me later.", zh: 有那么糟吗？回头打给我。}
  - kind: complaint
    reply: {en: "Sorry, authors are thin-skinned.", zh: 抱歉，作者脸皮都薄。}
  - kind: question_back
    reply: {en: I love it on Mondays and loathe it by Friday., zh: 我周一爱它，周五就烦它。}
  - kind: remark
    examples: [I'm no critic., It's only my opinion., I may be wrong.]
    reply: {en: "You're a reader, and that's what counts.", zh: 你是读者，这就够了。}

closing: {en: "Right, I'm off to sharpen a red pencil.", zh: 好，我这就去削红铅笔。}

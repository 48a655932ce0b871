scene_id: lab_partner
title: {en: When an experiment goes wrong, zh: 实验结果不对}
level: B2
minutes: 7
setting:
  en: "In the lab, you and your partner timed how fast sugar dissolves in cold, warm and hot water. Hot should be fastest, but your hot cup was slowest. Forty minutes remain."
  zh: 你和搭档在实验室测量糖在冷水、温水和热水中的溶解速度。热水本应最快，你们的却最慢。还剩四十分钟。
roles:
  agent:
    name: {en: Lab partner, zh: 实验搭档}
    persona: "Quick, competitive and always watching the clock; tempted by short cuts but open to reason."
    voice: female
  user: {en: A science student, zh: 理科生}
vocabulary:
  must: {result: 结果, measure: 测量, dissolve: 溶解, repeat: 重复, label: 标签}
  bonus: {variable: 变量, thermometer: 温度计, source of error: 误差来源}
grammar: [tense, comparison, verb_form]
patterns: ["We expected ..., but ...", We might have ..., "This time, let's ..."]

stages:
  - id: odd
    goal: {en: Say what is odd about the results., zh: 说说结果哪里不对劲。}
    lines:
      B1: {en: "Done, and we're first! Wait, why are you looking at the numbers like that?", zh: 做完了，我们是第一组！等等，你干吗那样盯着数据？}
      B2: {en: "Finished, and ahead of every other bench! Why are you frowning at our beautiful results?", zh: 搞定，比哪一组都快！你干吗冲着我们漂亮的数据皱眉头？}
    starter: We expected ...
    examples:
      - {en: "We expected hot water to be fastest, but it was slowest.", zh: 我们预计热水最快，结果却最慢。}
      - {en: The results are backwards., zh: 结果反了。}
      - {en: The sugar took longest in the hot cup., zh: 热水杯里的糖溶得最久。}
      - Cold water shouldn't be quicker than hot.
      - The time for the hot one can't be right.
      - Our numbers are the opposite of the theory.
      - The hot cup was the slowest.
    wrong: [The results look perfect., We finished very quickly., Sugar is sweet.]
    reply: {en: "Oh no, you're right.", zh: 糟了，还真是。}

  - id: guess
    goal: {en: Suggest what might have gone wrong., zh: 推测可能是哪里出了错。}
    lines:
      B1: {en: "But I was so careful! What do you think happened?", zh: 可我明明很小心啊！你觉得是怎么回事？}
      B2: {en: "Either we've overturned chemistry or we've messed up. What's your theory?", zh: 要么我们推翻了化学，要么就是搞砸了。你怎么推测？}
    starter: We might have ...
    examples:
      - {en: We might have mixed up the labels., zh: 我们可能把标签弄混了。}
      - {en: Maybe we forgot to stir that one., zh: 也许那杯我们忘了搅拌。}
      - {en: There could have been more sugar in it., zh: 那杯里的糖可能放多了。}
      - The water must have cooled down.
      - I think I started the timer too early.
      - "A broken thermometer?"
      - Perhaps we wrote the times in the wrong columns.
    wrong: [Chemistry is difficult., The hot cup was slowest., We have forty minutes left.]
    cues: [mixed up, forgot to stir]
    reply: {en: That's annoyingly possible., zh: 真气人，还真有可能。}

  - id: honest
    goal: {en: Argue against changing the numbers., zh: 反对篡改数据。}
    lines:
      B1: {en: "We know the right answer anyway. Why don't we just change the numbers and go to lunch?", zh: 反正我们知道正确答案。干脆把数字改了去吃午饭吧？}
      B2: {en: "Look, we both know what it's supposed to show. Why not swap two numbers and beat the lunch queue?", zh: 你看，咱俩都知道结果该是什么样。把两个数对调一下，赶在排队前去吃饭不好吗？}
    starter: "We can't do that, because ..."
    examples:
      - {en: "We can't do that, because it would be faking data.", zh: 不能这么做，那是数据造假。}
      - {en: I'd rather be wrong than dishonest., zh: 我宁可做错，也不想作假。}
      - {en: "If we're caught, we'll fail the course.", zh: 要是被发现，这门课就挂了。}
      - "No, we have to report what we measured."
      - That's cheating.
      - The whole point is to find out what really happened.
      - "There's time to do it properly, so let's not make things up."
    wrong: ["Good idea, let's change them.", I'm hungry too., Nobody will notice.]
    reply: {en: "Ugh, why did I pick a partner with principles?", zh: 唉，我怎么挑了个这么有原则的搭档？}

  - id: method
    goal: {en: Say how to do it better this time., zh: 说说这次怎样做得更严谨。}
    lines:
      B1: {en: "Fine, we'll do it again. What should we do differently?", zh: 好吧，重做。这次要有什么不同？}
      B2: {en: "Fine, we run it again, but I'm not doing it three times. How do we make this one watertight?", zh: 行，再做一遍，但我可不做第三遍。这次怎么保证万无一失？}
    starter: "This time, let's ..."
    examples:
      - {en: "This time, let's label the cups before we start.", zh: 这次我们先给杯子贴好标签再开始。}
      - {en: Weigh exactly the same amount of sugar., zh: 称出完全等量的糖。}
      - {en: "You stir, and I'll do the timing.", zh: 你搅拌，我计时。}
      - Check the temperature just before adding the sugar.
      - We should stir each cup at the same speed.
      - Do one cup at a time and write it down straight away.
      - Keep everything the same except the heat.
    wrong: [We did it badly last time., The other groups are leaving., Let's do exactly the same again.]
    reply: {en: "There, this time hot wins by a mile!", zh: 成了，这回热水遥遥领先！}

  - id: write_up
    goal: {en: Say what to write about the first try., zh: 说说报告里该怎么写第一次实验。}
    lines:
      B1: {en: "Now for the report. What do we say about our first try?", zh: 现在写报告。第一次实验怎么写？}
      B2: {en: "That leaves the write-up. What do we say about our embarrassing first attempt?", zh: 就剩实验报告了。我们那丢人的第一次该怎么写？}
    starter: We should include it and ...
    examples:
      - {en: We should include it and explain what went wrong., zh: 我们应该写进去，并解释哪里出了错。}
      - {en: Put it under sources of error., zh: 写在误差来源那部分。}
      - {en: Show both sets of results., zh: 两组结果都列出来。}
      - Just tell the truth.
      - "Say that it looked wrong, so we repeated it."
      - We could mention it briefly in the discussion.
      - Describe the mistake and how we fixed it.
    wrong: [Pretend it never happened., The report is due on Monday., I write quite slowly.]
    reply: {en: "Actually, I think there are marks for that.", zh: 其实，写这个好像还能得分呢。}

events:
  - id: glass
    after: honest
    chance: 0.5
    goal: {en: Tell her how to deal with the broken glass safely., zh: 告诉她怎样安全处理碎玻璃。}
    lines:
      B1: {en: "Oops, I've knocked a glass off the table! I'll just pick up the pieces with my fingers.", zh: 哎呀，我把一个玻璃杯碰掉了！我用手把碎片捡起来就行。}
      B2: {en: "Oops, there goes a beaker! Cover me while I scoop up the bits with my hands.", zh: 哎呀，烧杯摔了！帮我挡着点，我用手把碎片捧起来。}
    starter: "Stop, don't ..."
    examples:
      - {en: "Stop, don't touch it with your hands!", zh: 别动，别用手碰！}
      - {en: Use the brush and dustpan., zh: 用扫帚和簸箕。}
      - {en: Leave it. I'll call the technician., zh: 别管它，我去叫实验员。}
      - "Careful, you'll cut yourself, so step back."
      - It has to go in the special glass bin.
      - "Wait, we need to tell the teacher."
      - Put some thick gloves on first.
    wrong: ["OK, pick them up quickly.", Glass is made from sand., That was our best beaker.]
    reply: {en: "You're right, and here comes the technician with a brush.", zh: 你说得对，实验员拿着扫帚过来了。}

answers:
  - questions: ["How much time do we have?", "When does the lab close?", "Is there time to repeat it?"]
    answer: {en: "Forty minutes, and one run takes fifteen.", zh: 还有四十分钟，做一遍要十五分钟。}
  - questions: ["What were our results?", "What times did we get?", "Can I see the numbers?"]
    answer: {en: "The first time, cold took fifty seconds, warm ninety and hot two hundred.", zh: 第一次是冷水五十秒，温水九十秒，热水两百秒。}
  - questions: ["Should we ask the teacher?", "Can we ask for help?", "Where's the technician?"]
    answer: {en: She'll only ask what we think happened., zh: 她只会反问我们觉得是怎么回事。}
  - questions: ["What did the others get?", "Did other groups have this problem?", "Can we compare with someone?"]
    answer: {en: "Everyone else has hot as the fastest, naturally.", zh: 别的组当然都是热水最快。}
  - questions: ["When is the report due?", "How long is the report?", "Do we write it together?"]
    answer: {en: "It's one report between us, due on Monday.", zh: 两人合写一份，周一交。}
  - questions: ["Do we have more sugar?", "Are there any clean cups?", "Is the water still hot?"]
    answer: {en: There's plenty of everything on the side bench., zh: 边上的台子上什么都有，管够。}
  - questions: ["What's your name?", "Sorry, remind me of your name?", "How do I write your name on the report?"]
    answer: {en: "Ingrid, as it says on my lab coat.", zh: 英格丽德，实验服上写着呢。}

departures:
  - kind: leaving
    reply: {en: "Now? Be quick, the clock's ticking!", zh: 现在？快点啊，时间不等人！}
  - kind: complaint
    reply: {en: "Sorry, I turn everything into a race.", zh: 抱歉，我什么事都爱当成比赛。}
  - kind: question_back
    reply: {en: "Me? I stopped thinking when I got hungry.", zh: 我？我一饿脑子就不转了。}
  - kind: refusal
    at: honest
    reply: {en: "Ugh, fine, no changing the numbers.", zh: 唉，好吧，不改数据。}
  - kind: remark
    at: honest
    examples: ["OK, let's change them.", "Good idea, nobody will know.", "Sure, swap the numbers."]
    reply: {en: "Wait, you were meant to stop me. Tell me why we shouldn't.", zh: 等等，你应该拦着我才对。说说为什么不能改。}

closing: {en: "Last to finish, but at least it's true. Time for lunch!", zh: "最后一个做完，但至少数据是真的。该吃午饭了！"}

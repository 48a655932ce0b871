scene_id: dinner_argument
title: {en: A dinner-table argument, zh: 饭桌上的争论}
level: B2
minutes: 8
setting: {en: Your friend's uncle says that young people are lazy. Disagree without spoiling dinner., zh: 朋友的叔叔说年轻人都懒。反驳他，但别搅了这顿饭。}
roles:
  agent:
    name: {en: Uncle, zh: 叔叔}
    persona: Loud and warm; argues for sport.
    voice: male
  user: {en: A dinner guest, zh: 客人}
vocabulary:
  must: {disagree: 不同意, evidence: 证据, admit: 承认, afford: 负担得起}
  bonus: {overtime: 加班, common ground: 共识, sweeping: 一概而论的}
grammar: [comparison, agreement, negation]
patterns: ["Take my cousin, ...", The difference is that ..., "You have a point there, ..."]

stages:
  - id: disagree
    goal: {en: Disagree politely., zh: 礼貌地表示不同意。}
    lines:
      B2: {en: "Young people just don't want to work. Don't you agree?", zh: 年轻人就是不想干活。你说是吧？}
      C1: {en: "This generation wouldn't know hard work if it bit them. Am I wrong?", zh: 这代人根本不知道什么叫吃苦。我说错了吗？}
    starter: I'm afraid I ...
    examples:
      - {en: I'm afraid I see it differently., zh: 恐怕我的看法不同。}
      - {en: That's a bit unfair., zh: 这有点不公平。}
      - {en: I don't think that's true., zh: 我觉得不是这样。}
      - "With respect, I disagree."
      - "Not really, they work very hard."
      - I wouldn't go that far.
      - I beg to differ.
    wrong: [You're absolutely right., "Yes, they're lazy.", The soup is lovely.]
    reply: {en: "At last, an opponent!", zh: 终于有对手了！}

  - id: example
    goal: {en: Give an example of a hard-working young person., zh: 举一个年轻人努力工作的例子。}
    lines:
      B2: {en: "Go on, then. Name one young person who works hard.", zh: 那你说说，哪个年轻人努力？}
      C1: {en: "Produce your evidence. Where is this hard-working youngster?", zh: 拿出证据来。勤奋的年轻人在哪儿？}
    starter: "Take my cousin, ..."
    examples:
      - {en: "Take my cousin, who has two jobs.", zh: 就说我表妹吧，她打两份工。}
      - {en: I work sixty hours a week., zh: 我每周工作六十小时。}
      - {en: Look at delivery riders., zh: 看看外卖员。}
      - My friend is a nurse on night shifts.
      - My brother studies after work.
      - Your niece runs her own business.
      - My colleagues do overtime every day.
    wrong: [My grandfather worked hard., My cousin sleeps all day., Examples are useful.]
    reply: {en: "Hmm, I'll allow that one.", zh: 嗯，这个例子算你有理。}

  - id: changed
    goal: {en: Explain what is harder today., zh: 说明如今什么更难了。}
    lines:
      B2: {en: "I bought a house at twenty-five. What's so much harder now?", zh: 我二十五岁就买房了。现在难在哪儿？}
      C1: {en: "I had a house at twenty-five through sheer effort. What's supposedly changed?", zh: 我二十五岁全凭努力买了房。到底什么变了？}
    starter: The difference is that ...
    examples:
      - {en: The difference is that prices have risen faster than wages., zh: 区别在于物价涨得比工资快。}
      - {en: Nobody can afford a home., zh: 谁都买不起房。}
      - {en: Jobs are less secure., zh: 工作更不稳定。}
      - Rent takes half our pay.
      - There's far more competition.
      - House prices.
      - Even graduates can't find work.
    wrong: [Your house is lovely., Life is easier now., Twenty-five is young.]
    reply: {en: My daughter says the same., zh: 我女儿也这么说。}

  - id: concede
    goal: {en: Admit that he is partly right., zh: 承认他有些地方说得对。}
    lines:
      B2: {en: "But some of them give up too quickly. Will you admit that?", zh: 可有些人放弃得太快。这你承认吧？}
      C1: {en: "Surely you'll grant that some throw in the towel too soon?", zh: 有些人太早认输，这你总得承认吧？}
    starter: "You have a point there, ..."
    examples:
      - {en: "You have a point there, some do.", zh: 这点你说得对，有些人是这样。}
      - {en: I'll give you that., zh: 这我承认。}
      - {en: Fair enough., zh: 有道理。}
      - That's partly true.
      - "Yes, some of us lack patience."
      - I admit that happens.
      - I can't argue with that.
      - "Some do, I suppose."
    wrong: [You're completely wrong., Nobody ever gives up., I admit nothing.]
    reply: {en: Somebody write that down!, zh: 快来人记下来！}

  - id: peace
    goal: {en: Suggest ending the argument., zh: 提议结束争论。}
    lines:
      B2: {en: "I could argue all night, but my wife is glaring at us. What shall we do?", zh: 我能争一晚上，可我太太在瞪我们。怎么办？}
      C1: {en: "I'm good for another round, but we're getting murderous looks. What do you propose?", zh: 我还能再战，可大家眼神不善。你说呢？}
    starter: Let's agree ...
    examples:
      - {en: Let's agree to disagree., zh: 我们求同存异吧。}
      - {en: Call it a draw., zh: 算平局吧。}
      - {en: Let's talk about something else., zh: 聊点别的吧。}
      - "Shall we leave it there?"
      - Let's stop and have dessert.
      - "Truce?"
      - We'd better drop it.
    wrong: [Let's keep arguing., You're still wrong., Your wife cooks well.]
    reply: {en: Peace it is., zh: 那就讲和。}

events:
  - id: interrupt
    after: changed
    chance: 0.6
    goal: {en: Ask him to let you finish., zh: 请他让你把话说完。}
    lines:
      B2: {en: "And another thing, and don't interrupt, in my day we never complained! Were you still talking?", zh: 还有，别插嘴，我们那时候从不抱怨！你还没说完？}
      C1: {en: "Which reminds me of my first job, a very long story. You'd finished, hadn't you?", zh: 这让我想起第一份工作，说来话长。你说完了吧？}
    starter: If I could just ...
    examples:
      - {en: If I could just finish my point., zh: 请让我把话说完。}
      - {en: Let me finish., zh: 让我说完。}
      - {en: "Hang on, I wasn't done.", zh: 等等，我还没说完。}
      - Hear me out.
      - "May I finish?"
      - "Actually, I have one more thing to say."
      - Please don't cut me off.
    wrong: ["Yes, I've finished.", Tell me your story., Pass the salt.]
    reply: {en: "Sorry, I do get carried away.", zh: 抱歉，我一说就收不住。}

answers:
  - questions: ["What was your job?", "What did you do?", "Where did you work?"]
    answer: {en: Forty years as a plumber., zh: 干了四十年水管工。}
  - questions: ["How much was your house?", "What did it cost?", "Was it cheap?"]
    answer: {en: "Three years' wages, since you ask.", zh: 三年的工资。}
  - questions: ["Do you have children?", "Any kids?", "What does your daughter do?"]
    answer: {en: "One daughter, an exhausted vet.", zh: 一个女儿，是个累坏了的兽医。}
  - questions: ["Are you retired?", "Do you still work?", "When did you retire?"]
    answer: {en: I retired last spring., zh: 去年春天退休了。}
  - questions: ["Who cooked?", "Did you make this?", "Whose recipe is it?"]
    answer: {en: "My wife cooked, and I supervised.", zh: 太太做的，我监工。}
  - questions: ["Are you angry?", "Did I offend you?", "Are you upset?"]
    answer: {en: I'm having a wonderful time., zh: 我开心着呢。}
  - questions: ["Do you know what houses cost now?", "Have you seen the rents today?", "Could you buy that house today?"]
    answer: {en: I looked last week and had to sit down., zh: 我上周看了一眼，吓得赶紧坐下。}
  - questions: ["Is your daughter lazy?", "Does your daughter work hard?", "What about your own children?"]
    answer: {en: She works harder than I ever did. She's the exception!, zh: 她比我当年还拼，她是例外！}
  - questions: ["What did your parents say about you?", "Didn't your father say the same?", "Were you never lazy?"]
    answer: {en: My father called me idle every day of his life., zh: 我父亲一辈子天天说我懒。}
  - questions: ["Why do you think that?", "What makes you say so?", "Where's your evidence?"]
    answer: {en: My last apprentice left after nine days., zh: 我上一个学徒干了九天就走了。}
  - questions: ["More wine?", "Can I pass you the potatoes?", "Would you like some more?"]
    answer: {en: "Go on, arguing is hungry work.", zh: 来点吧，吵架挺费体力的。}

departures:
  - kind: leaving
    reply: {en: "Retreating before pudding? Come again soon.", zh: 没吃甜点就撤？改天再来。}
  - kind: complaint
    reply: {en: "I'm all noise, so don't mind me.", zh: 我就是嗓门大，别介意。}
  - kind: question_back
    reply: {en: "I started work at sixteen, as everyone here knows.", zh: 我十六岁就工作了，在座的都知道。}
  - kind: remark
    examples: [The food is delicious., Lovely dinner., This soup is great.]
    reply: {en: Flattery won't save you., zh: 说好话也救不了你。}

closing: {en: You're sitting next to me next time., zh: 下回你还坐我旁边。}

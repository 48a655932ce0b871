scene_id: book_club
title: {en: At the book club, zh: 参加读书会}
level: B2
minutes: 8
setting: {en: Your club has read a novel in which Anna leaves her family's farm for the city and never returns. Invent the rest., zh: 读书会刚读完一本小说：安娜离开家里的农场进了城，再也没回去。其余随意编。}
roles:
  agent:
    name: {en: Club host, zh: 读书会主持人}
    persona: A retired teacher who loves a disagreement.
    voice: british
  user: {en: A new member, zh: 新成员}
vocabulary:
  must: {plot: 情节, character: 人物, moving: 感人的, ending: 结局}
  bonus: {gripping: 扣人心弦的, far-fetched: 牵强的, relate to: 产生共鸣}
grammar: [tense, agreement, verb_form]
patterns: [I'd recommend ..., "If she had stayed, ...", She comes across as ...]

stages:
  - id: verdict
    goal: {en: Give your opinion of the book., zh: 说你对这本书的看法。}
    lines:
      B2: {en: "Newest member first! What did you think of the book?", zh: 新成员先来！你觉得这本书怎么样？}
      C1: {en: "We always throw the newcomer in at the deep end. What did you make of it?", zh: 我们总让新人打头阵。你怎么评价它？}
    starter: I found it ...
    examples:
      - {en: I found it slow but very moving., zh: 我觉得它节奏慢，但很感人。}
      - {en: I couldn't put it down., zh: 我读得停不下来。}
      - {en: Rather dull., zh: 挺乏味的。}
      - I loved it.
      - It wasn't my cup of tea.
      - "Beautifully written, but too long."
      - I have mixed feelings about it.
    wrong: [I bought it online., It has ten chapters., I came by bus.]
    reply: {en: "Half the room agrees, and half is frowning.", zh: 一半人同意，一半人在皱眉。}

  - id: character
    goal: {en: Describe Anna's personality., zh: 描述安娜的性格。}
    lines:
      B2: {en: "What kind of person is Anna, in your view?", zh: 在你看来，安娜是个什么样的人？}
      C1: {en: "I never quite got the measure of Anna. How does she strike you?", zh: 我始终没看透安娜。你觉得她是怎样的人？}
    starter: She comes across as ...
    examples:
      - {en: She comes across as brave but lonely., zh: 她给人的感觉是勇敢却孤独。}
      - {en: Selfish., zh: 自私。}
      - {en: She's fiercely independent., zh: 她非常独立。}
      - "A stubborn, ambitious woman."
      - I think she's kind underneath.
      - She seems cold and proud.
      - She's a dreamer.
    wrong: [She moves to the city., She has a brother., The farm is large.]
    reply: {en: I shall have to reread her with that in mind., zh: 我得带着这个看法重读一遍。}

  - id: defend
    goal: {en: Give a reason why Anna had to leave., zh: 说一个安娜不得不走的理由。}
    lines:
      B2: {en: "I think she was wrong to leave. Why on earth did she have to go?", zh: 我觉得她不该走。她到底为什么非走不可？}
      C1: {en: "To my mind, walking out was unforgivable. What could possibly justify it?", zh: 依我看，一走了之不可原谅。有什么理由说得过去？}
    starter: "If she had stayed, ..."
    examples:
      - {en: "If she had stayed, she would never have been happy.", zh: 要是留下，她永远不会幸福。}
      - {en: She needed freedom., zh: 她需要自由。}
      - {en: There was no future on the farm., zh: 农场没有前途。}
      - Her father controlled everything.
      - She wanted an education.
      - They needed the money she could earn.
      - Nobody there understood her.
    wrong: [She should have stayed., She left in spring., I agree with you.]
    reply: {en: You'd make her a good lawyer., zh: 你可以给她当律师了。}

  - id: rewrite
    goal: {en: Suggest a different ending., zh: 提出一个不同的结局。}
    lines:
      B2: {en: "Suppose you had to change the ending. What would happen?", zh: 假如要你改结局，会发生什么？}
      C1: {en: "Imagine the author handed you the pen. How would you end it?", zh: 假如作者把笔交给你，你怎么收尾？}
    starter: I would have ...
    examples:
      - {en: I would have sent her home one last time., zh: 我会让她最后回一次家。}
      - {en: She buys the farm., zh: 她买下农场。}
      - {en: Her mother could visit her., zh: 她母亲可以去看她。}
      - They'd forgive each other.
      - I'd end with a letter from her father.
      - She falls in love and moves abroad.
      - It all turns out to be a dream.
    wrong: [I finished it yesterday., The author is famous., The cover is ugly.]
    reply: {en: Now that would start an argument., zh: 这下又有得争了。}

  - id: recommend
    goal: {en: Recommend a book for next month., zh: 推荐下个月读的书。}
    lines:
      B2: {en: "It's your turn to choose. What should we read next?", zh: 轮到你选了。接下来读什么？}
      C1: {en: "By tradition, the newcomer picks our next victim. What shall we read?", zh: 照惯例，新人来挑下一本挨批的书。读什么？}
    starter: I'd recommend ...
    examples:
      - {en: I'd recommend The Three-Body Problem., zh: 我推荐《三体》。}
      - {en: Something by Yu Hua., zh: 余华的书。}
      - {en: Let's try a detective novel., zh: 试试侦探小说吧。}
      - Jane Eyre is worth reading.
      - "How about a biography?"
      - We should read some short stories.
      - Pride and Prejudice.
    wrong: [I read in bed., Next month is busy., Books are expensive.]
    reply: {en: On the list it goes., zh: 列入书单。}

events:
  - id: spoiler
    after: defend
    chance: 0.6
    goal: {en: Ask the host not to reveal the sequel's ending., zh: 请主持人别剧透续集。}
    lines:
      B2: {en: "By the way, I've read the next book. Shall I tell you how it ends?", zh: 对了，续集我读过了。要我告诉你结局吗？}
      C1: {en: "Incidentally, the sequel has an astonishing twist. Shall I let you in on it?", zh: 顺便说，续集有个惊人的反转。要我透露吗？}
    starter: Please don't ...
    examples:
      - {en: Please don't give away the ending!, zh: 请别透露结局！}
      - {en: No spoilers!, zh: 别剧透！}
      - {en: I'd rather find out myself., zh: 我想自己去看。}
      - Don't tell me.
      - "No, you'll ruin it."
      - "Keep it to yourself, please."
      - Don't spoil it before I've read it.
    wrong: ["Yes, tell me.", "How does it end?", "Go on, I love spoilers."]
    reply: {en: My lips are sealed., zh: 我守口如瓶。}

answers:
  - questions: ["How often do you meet?", "When is the next meeting?", "Do you meet weekly?"]
    answer: {en: The first Monday of each month., zh: 每月第一个周一。}
  - questions: ["Is there a fee?", "Do I have to pay?", "Is it free?"]
    answer: {en: We accept payment in cake., zh: 我们只收蛋糕。}
  - questions: ["Who wrote it?", "Who is the author?", "Is the writer famous?"]
    answer: {en: "A farmer's daughter, and it's her first novel.", zh: 一位农家女，这是她的处女作。}
  - questions: ["How many members are there?", "How big is the club?", "Who else comes?"]
    answer: {en: "Nine, of whom four finish the book.", zh: 九个人，四个能读完。}
  - questions: ["Is there a film?", "Was it filmed?", "Can I watch it?"]
    answer: {en: "There is a film, and it's dreadful.", zh: 有电影，糟透了。}
  - questions: ["Can I bring a friend?", "Can anyone join?", "Are guests welcome?"]
    answer: {en: "Certainly, if they bring opinions.", zh: 当然，带着观点来就行。}
  - questions: ["What did you think of it?", "Did you like the book?", "Did you enjoy it?"]
    answer: {en: I loved the writing and wanted to shake the heroine., zh: 文笔我很喜欢，女主角却让我想摇醒她。}
  - questions: ["Would you have stayed?", "What would you have done in her place?", "Have you ever left home?"]
    answer: {en: "I did stay, which may be why she annoys me.", zh: 我当年就留下了，也许正因如此才看她不顺眼。}
  - questions: ["What's your favourite book?", "What do you like to read?", "Who is your favourite author?"]
    answer: {en: "Middlemarch, every other winter.", zh: 《米德尔马契》，每隔一个冬天重读一遍。}
  - questions: ["Who is your favourite character?", "Which character did you like?", "What about her father?"]
    answer: {en: Her father. He says nine words and breaks my heart., zh: 她父亲。他只说了九个词，却让我心碎。}
  - questions: ["Have you read it?", "Do you know that book?", "Have you heard of it?"]
    answer: {en: "Not yet, which is the best reason to choose it.", zh: 还没读过，这正是选它的最好理由。}
  - questions: ["Does it have to be a novel?", "Can it be a translation?", "Is non-fiction allowed?"]
    answer: {en: Anything under four hundred pages., zh: 四百页以内的都行。}

departures:
  - kind: leaving
    reply: {en: Do take some cake with you., zh: 带点蛋糕走吧。}
  - kind: complaint
    reply: {en: "Forgive me, I was a teacher for too long.", zh: 见谅，我当老师太久了。}
  - kind: question_back
    reply: {en: "I cried, and then I was cross about it.", zh: 我读哭了，然后又生自己的气。}
  - kind: remark
    examples: [I didn't finish it., I haven't read it., I only read half.]
    reply: {en: That has never stopped anyone here., zh: 这儿从没人因此少说一句。}

closing: {en: You'll fit in beautifully. See you next month., zh: 你很适合我们这儿。下个月见。}

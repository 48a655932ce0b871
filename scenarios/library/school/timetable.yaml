scene_id: timetable
title: {en: Today's timetable, zh: 今天的课程表}
level: A1
minutes: 4
setting:
  en: "Your sleepy friend can't find his timetable. Today is Tuesday. The first class is maths, and PE is at two o'clock."
  zh: 你那个总睡不醒的朋友找不到课程表了。今天星期二，第一节是数学课，两点上体育课。
roles:
  agent:
    name: {en: Sleepy friend, zh: 瞌睡虫朋友}
    persona: "Ben, always half asleep, who yawns a lot and hopes that every day is Friday. Never asks for personal details."
    voice: male
  user: {en: His classmate, zh: 他的同学}
vocabulary:
  must: {Tuesday: 星期二, maths: 数学, PE: 体育课, subject: 科目, o'clock: ……点钟}
  bonus: {timetable: 课程表, science: 科学, boring: 无聊的}
grammar: [preposition, agreement]
patterns: [We have ... first., It's at ... o'clock., I like it because ...]

stages:
  - id: day
    goal: {en: Tell him that today is Tuesday., zh: 告诉他今天是星期二。}
    lines:
      A1: {en: "Morning, I'm so sleepy. Is it Friday today?", zh: 早啊，我好困。今天是星期五吗？}
      A2: {en: "Morning, I'm still half asleep. Please tell me it's Friday!", zh: 早啊，我还没睡醒呢。快告诉我今天是星期五！}
    starter: "No, it's ..."
    examples:
      - {en: "No, it's Tuesday today.", zh: 不，今天是星期二。}
      - {en: Tuesday., zh: 星期二。}
      - {en: "Sorry, it's only Tuesday.", zh: 可惜，今天才星期二。}
      - "Today is Tuesday, not Friday."
      - "Wake up! It's Tuesday."
      - "No, yesterday was Monday."
      - "I wish! It's Tuesday."
    wrong: ["Yes, it's Friday.", It's sunny today., I like Sundays.]
    reply: {en: "Oh no, what a long week!", zh: 不会吧，这一周也太长了！}

  - id: first
    goal: {en: Tell him that maths is first., zh: 告诉他第一节是数学课。}
    lines:
      A1: {en: "I can't find my timetable. What class is first?", zh: 我找不到课程表了。第一节是什么课？}
      A2: {en: "I think I left my timetable in bed. What do we have first?", zh: 我好像把课程表落在被窝里了。第一节是什么课？}
    starter: We have ...
    cues: [maths, math]
    examples:
      - {en: We have maths first., zh: 第一节是数学。}
      - {en: Maths., zh: 数学。}
      - {en: The first class is math., zh: 第一节课是数学。}
      - It's maths.
      - Math class.
      - We start with maths today.
      - Get your maths book out.
    wrong: [We have art first., It's in our classroom., My timetable is in my bag.]
    reply: {en: "Numbers make me so sleepy!", zh: 一看到数字我就犯困！}

  - id: pe
    goal: {en: Tell him that PE is at two o'clock., zh: 告诉他体育课在两点。}
    lines:
      A1: {en: "I only wake up for PE. When is PE today?", zh: 我只有上体育课才有精神。体育课是几点？}
      A2: {en: "PE is the only class that wakes me up. What time does it start?", zh: 只有体育课能让我醒过来。几点开始？}
    starter: It's at ...
    examples:
      - {en: It's at two o'clock., zh: 在两点。}
      - {en: At two., zh: 两点。}
      - {en: PE starts at two in the afternoon., zh: 体育课下午两点开始。}
      - Two.
      - 2 pm.
      - We have PE at two.
      - "Not until two, after lunch."
    wrong: [It's at nine o'clock., It's on the playground., I like PE too.]
    reply: {en: "Good, I can sleep before that.", zh: 好，那之前我还能睡一觉。}

  - id: subject
    goal: {en: Name the subject that you like best., zh: 说说你最喜欢的科目。}
    lines:
      A1: {en: "You look so awake! What subject do you like best?", zh: 你怎么这么精神！你最喜欢哪门课？}
      A2: {en: "How are you so awake? Which subject do you like best?", zh: 你怎么这么精神？你最喜欢哪门课？}
    starter: My favourite subject is ...
    examples:
      - {en: My favourite subject is science., zh: 我最喜欢的科目是科学。}
      - {en: English., zh: 英语。}
      - {en: I like art best., zh: 我最喜欢美术。}
      - "PE, like you."
      - I love history and Chinese.
      - Music is the best.
      - "Maths, of course."
    wrong: [My favourite food is noodles., I get up at six., My teacher is nice.]
    reply: {en: "So that's your secret!", zh: 原来这就是你的秘诀！}

  - id: reason
    goal: {en: Give one reason to like that subject., zh: 说一个喜欢这门课的理由。}
    lines:
      A1: {en: Tell me one good thing about it., zh: 说说它有什么好。}
      A2: {en: Give me one good reason to stay awake in it., zh: 给我一个在这门课上不睡觉的理由。}
    starter: I like it because ...
    cues: [because]
    examples:
      - {en: I like it because it's fun., zh: 我喜欢它，因为很有趣。}
      - {en: It's easy., zh: 它很简单。}
      - {en: The teacher is funny., zh: 老师很幽默。}
      - I'm good at it.
      - We play games in class.
      - There is no homework.
      - You can learn a lot about the world.
      - "It's useful, and it's never boring."
      - No homework.
    wrong: [It's on Wednesday., The class is in room five., I have a blue book.]
    reply: {en: "OK, I'll try it with my eyes open.", zh: 好吧，我试试睁着眼上一回。}

events:
  - id: slippers
    after: pe
    chance: 0.6
    goal: {en: Tell him what to do about his shoes., zh: 他穿错了鞋，给他出个主意。}
    lines:
      A1: {en: "Oh no, look at my feet! These are my house shoes! What can I do?", zh: 糟了，看我的脚！我穿着拖鞋就来了！怎么办？}
      A2: {en: "Oh no, I came to school in my slippers! What can I do about PE?", zh: 糟了，我穿着拖鞋就来上学了！体育课怎么办？}
    starter: You can ...
    examples:
      - {en: You can borrow my shoes., zh: 你可以借我的鞋。}
      - {en: Call your mum., zh: 给你妈妈打电话。}
      - {en: Tell the teacher., zh: 告诉老师。}
      - Go home at lunch and change.
      - Just sit and watch us.
      - Ask a friend for some shoes.
      - "Run with no shoes!"
    wrong: [My shoes are white., You have big feet., PE is at two.]
    reply: {en: "What would I do without you?", zh: 没有你我可怎么办呀！}

answers:
  - questions: ["Why are you so sleepy?", "Are you tired?", "When did you go to bed?"]
    answer: {en: My baby sister cries all night., zh: 我的小妹妹整夜都在哭。}
  - questions: ["What's your name?", "Who are you?", "What do I call you?"]
    answer: {en: "I'm Ben, I think.", zh: 我叫本，应该是吧。}
  - questions: ["What time is it now?", "When does class start?", "Are we late?"]
    answer: {en: "It's ten to eight, so we're OK.", zh: 现在七点五十，还来得及。}
  - questions: ["When is lunch?", "What time do we eat?", "Is lunch at twelve?"]
    answer: {en: "Lunch is at twelve, I never forget that.", zh: 十二点吃午饭，这个我从来不忘。}
  - questions: ["Do we have homework?", "Is there a test today?", "Did you do your homework?"]
    answer: {en: "Don't ask me, I don't know the day!", zh: 别问我，我连星期几都不知道！}
  - questions: ["What is PE?", "What does PE mean?", "What do we do in PE?"]
    answer: {en: PE is sports class., zh: PE 就是体育课。}

departures:
  - kind: remark
    at: [subject]
    examples: [None., I don't like any subject., They're all boring.]
    reply: {en: Same here! But one must be OK., zh: 我也是！不过总有一门还行吧。}
  - kind: leaving
    reply: {en: "OK, wake me up when the teacher comes.", zh: 好吧，老师来了叫醒我。}
  - kind: complaint
    reply: {en: "Sorry, my head is still in bed.", zh: 对不起，我的脑袋还在床上呢。}
  - kind: question_back
    reply: {en: "Me? I like PE, lunch and bed.", zh: 我吗？我喜欢体育课、午饭和床。}
  - kind: refusal
    reply: {en: "OK, I'm too sleepy to ask again.", zh: 好吧，我困得没力气再问了。}
  - kind: remark
    examples: [I'm sleepy too., I'm tired too., I want to go to bed.]
    reply: {en: "Then who will wake me up?", zh: 那谁来叫醒我呀？}

closing: {en: "There's the bell. Good night, I mean, let's go!", zh: 打铃了。晚安，啊不，走吧！}

scene_id: forgotten_homework
title: {en: I forgot my homework, zh: 忘带作业了}
level: A2
minutes: 5
setting:
  en: "Your English homework isn't in your bag. Your teacher has heard every excuse in the world. Explain, and put it right."
  zh: 你的英语作业不在书包里。这位老师什么借口都听过。向老师解释清楚，再想办法补救。
roles:
  agent:
    name: {en: English teacher, zh: 英语老师}
    persona: "Mrs Stone, dry and never angry. She keeps a notebook of pupils' excuses and likes honesty best. Never asks for personal details."
    voice: british
  user: {en: A pupil without homework, zh: 没带作业的学生}
vocabulary:
  must: {forget: 忘记, leave: 落下, hand in: 上交, finish: 完成, promise: 保证}
  bonus: {excuse: 借口, honest: 诚实的, reminder: 提醒}
grammar: [tense, verb_form]
patterns: ["I'm sorry, I ...", "Can I hand it in ...?", Next time I will ...]

stages:
  - id: admit
    goal: {en: Tell her that you don't have your homework., zh: 告诉老师你没带作业。}
    lines:
      A1: {en: "Homework, please. I don't see it on your desk.", zh: 请交作业。我没在你桌上看到。}
      A2: {en: "Homework, please. You've been looking in that bag for a very long time.", zh: 请交作业。你在书包里已经翻了好久了。}
    starter: "I'm sorry, I ..."
    examples:
      - {en: "I'm sorry, I don't have it.", zh: 对不起，我没带。}
      - {en: I forgot it., zh: 我忘了。}
      - {en: It's not in my bag., zh: 不在我书包里。}
      - "Sorry, I can't find my homework."
      - I left it at home.
      - I didn't do it.
      - I'm afraid I can't hand it in today.
      - My dog ate it.
    wrong: [Here is my homework., My bag is very big., English is my favourite subject.]
    reply: {en: "Ah, I thought so.", zh: 啊，我就知道。}

  - id: story
    goal: {en: Tell her what happened last night., zh: 告诉老师昨晚发生了什么。}
    lines:
      A1: {en: "I love a good story. What happened last night?", zh: 我最爱听故事了。昨晚发生了什么？}
      A2: {en: I keep a notebook of the best excuses. Tell me all about last night., zh: 我有个本子，专门记精彩的借口。说说昨晚是怎么回事吧。}
    cues: [dog ate]
    starter: Last night I ...
    examples:
      - {en: Last night I finished it and left it on my desk., zh: 昨晚我写完后把它落在书桌上了。}
      - {en: I fell asleep., zh: 我睡着了。}
      - {en: "My dog ate it!", zh: 被我的狗吃了！}
      - I played games and forgot the time.
      - I was ill.
      - We went to my grandma's birthday dinner.
      - I put the wrong book in my bag.
      - I had too much maths homework.
    wrong: [Tomorrow I will go swimming., I like stories too., I usually do homework at night.]
    reply: {en: "Thank you, that's going in my notebook.", zh: 谢谢，这条我要记到本子上。}
    branches:
      - when: "The pupil blames an animal, an alien or a ghost."
        examples: ["My dog ate it!", My cat took it., Aliens stole my homework., A bird flew away with it., A monster ate my book.]
        next: prove
        reply: {en: "That's the third one this week!", zh: 这已经是本周第三起了！}

  - id: prove
    goal: {en: Say one thing that you did last weekend., zh: 说一件你上个周末做过的事。}
    lines:
      A1: {en: The homework was about your weekend. Tell me one thing you did., zh: 作业是写你的周末。说一件你做过的事吧。}
      A2: {en: The homework was to write about last weekend. Tell me one thing you did., zh: 作业是写上个周末。现在说一件你做过的事吧。}
    starter: Last weekend I ...
    examples:
      - {en: Last weekend I went to the park., zh: 上周末我去了公园。}
      - {en: I watched a film., zh: 我看了一部电影。}
      - {en: I played badminton with my dad., zh: 我和爸爸打了羽毛球。}
      - Nothing much. I stayed at home.
      - We visited my grandparents.
      - I had a piano lesson on Saturday.
      - I slept a lot.
    wrong: [Next weekend I will go shopping., I love weekends., My homework is at home.]
    reply: {en: "There, that's your first sentence done.", zh: 你看，第一句这不就有了。}

  - id: deadline
    goal: {en: Say when you can hand it in., zh: 说说你什么时候能交。}
    lines:
      A1: {en: "I still want it on paper. When can you give it to me?", zh: 我还是要书面的。你什么时候能交给我？}
      A2: {en: "I still need it on paper, though. When can you hand it in?", zh: 不过我还是要书面的。你什么时候能交？}
    starter: Can I hand it in ...
    cues: [tomorrow]
    examples:
      - {en: "Can I hand it in tomorrow?", zh: 我明天交可以吗？}
      - {en: After lunch., zh: 午饭后。}
      - {en: I'll bring it on Monday., zh: 我星期一带来。}
      - Tomorrow morning.
      - I can write it again before school ends.
      - Please give me two more days.
      - "This afternoon, I promise."
    wrong: [It was last night., I have some paper., It's on my bed.]
    reply: {en: "All right, I never forget a promise.", zh: 好吧，别人答应我的事，我可从来不忘。}

  - id: plan
    goal: {en: Say how you will remember next time., zh: 说说下次你怎么避免忘记。}
    lines:
      A1: {en: "And next time? How can you remember?", zh: 那下次呢？你怎么才能记住？}
      A2: {en: "My notebook is nearly full. How will you remember next time?", zh: 我的本子快记满了。下次你怎么才能记住？}
    starter: Next time I will ...
    examples:
      - {en: Next time I will check my bag before bed., zh: 下次我睡前会检查书包。}
      - {en: I'll write a note., zh: 我会写张便条。}
      - {en: Set an alarm., zh: 定个闹钟。}
      - I will do my homework first and play later.
      - My mum can remind me.
      - I'll put it in my bag as soon as I finish.
      - I'm going to make a list.
      - I'll keep it away from the dog.
    wrong: [I remember my first school., I forgot it yesterday., Your notebook is nice.]
    reply: {en: That might just work., zh: 这办法说不定真管用。}

events:
  - id: teachers_turn
    after: deadline
    chance: 0.6
    goal: {en: Tell her when she can bring your tests., zh: 告诉老师她可以什么时候把试卷带来。}
    lines:
      A1: {en: "Oh dear, your tests are at my home! When can I bring them?", zh: 哎呀，你们的试卷在我家里！我什么时候带来好呢？}
      A2: {en: "Oh dear, I've left your tests in my kitchen! Now you're the teacher. When must I bring them?", zh: 哎呀，我把你们的试卷落在厨房了！现在你是老师。我得什么时候带来？}
    starter: You can bring them ...
    examples:
      - {en: You can bring them tomorrow., zh: 您可以明天带来。}
      - {en: Next week is fine., zh: 下周也行。}
      - {en: "Never, please!", zh: 请永远别带来！}
      - On Friday.
      - Any time. Everyone forgets things.
      - "Tomorrow, and don't forget again!"
      - You must bring them this afternoon.
    wrong: [The test was hard., My kitchen is small., I want to be a doctor.]
    reply: {en: "Yes, teacher!", zh: 遵命，老师！}

answers:
  - questions: ["Are you angry?", "Am I in trouble?", "Will you punish me?"]
    answer: {en: "I'm not angry, I just want the homework.", zh: 我没生气，我只想要作业。}
  - questions: ["Will you tell my parents?", "Are you going to call my mum?", "Do my parents have to know?"]
    answer: {en: Not this time., zh: 这次不会。}
  - questions: ["What was the homework?", "Which homework?", "What did we have to write?"]
    answer: {en: Five sentences about your last weekend., zh: 写五句话，说说你的上个周末。}
  - questions: ["What's the best excuse?", "Can I see your notebook?", "What's in your notebook?"]
    answer: {en: One boy's goldfish ate his homework., zh: 有个男生说，作业被他的金鱼吃了。}
  - questions: ["Will I lose marks?", "Can I still get an A?", "Will I get a zero?"]
    answer: {en: You lose nothing if you keep your promise., zh: 只要你说到做到，就不扣分。}
  - questions: ["What's your name?", "Who are you?", "What should I call you?"]
    answer: {en: "Mrs Stone, as you know very well.", zh: 斯通老师，你明明知道的。}
  - questions: ["Can I go home and get it?", "Can my mum bring it?", "Can I call my mother?"]
    answer: {en: There's no need for that today., zh: 今天不用这么麻烦。}
  - questions: ["Do you believe me?", "Do you think I'm lying?", "Is my story good?"]
    answer: {en: "I believe most people, the first time.", zh: 头一回，我一般都信。}
  - questions: ["Will you punish me?", "Do I have to stand outside?", "Am I in trouble?"]
    answer: {en: "No, I only want those five sentences.", zh: 不会，我只要那五个句子。}
  - questions: ["Do you forget things too?", "Did you ever forget your homework?", "Do teachers forget things?"]
    answer: {en: More often than I like to say., zh: 次数多得我都不好意思说。}
  - questions: ["Can I see your notebook?", "What's in your notebook?", "Why do you write it down?"]
    answer: {en: "It holds twenty years of excuses, and it's private.", zh: 里面记着二十年来的借口，不给看。}
  - questions: ["Is there homework today?", "Can we have less homework?", "Do I have to write it again?"]
    answer: {en: The same five sentences will do., zh: 还是那五个句子就行。}

departures:
  - kind: leaving
    reply: {en: Very well. We'll talk after class., zh: 好吧。下课后我们再谈。}
  - kind: complaint
    reply: {en: Perhaps you're right. I'll think about it., zh: 也许你说得对。我会考虑的。}
  - kind: question_back
    reply: {en: "Me? I read homework all night, every night.", zh: 我吗？我每天晚上都在批作业。}
  - kind: refusal
    at: [deadline]
    reply: {en: "Nice try, but I need a day.", zh: 想得美，你得给我个日子。}
    next: stay
  - kind: remark
    examples: [I feel so bad., Please don't be angry., I'm really worried.]
    reply: {en: It's only homework. We can fix it together., zh: 不过是作业而已，我们一起想办法。}

closing: {en: "Thank you for talking to me. Now, books open, everyone!", zh: 谢谢你跟我说这些。好了，大家把书打开！}

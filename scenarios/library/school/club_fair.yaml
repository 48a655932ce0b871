scene_id: club_fair
title: {en: Choosing a school club, zh: 选社团}
level: A1
minutes: 4
setting:
  en: "It's club day at school. An older pupil really wants you in his drama club. Say what you want: you don't have to join."
  zh: 今天是学校的社团招新日。一位学长特别想拉你进戏剧社。说出你自己的想法，不一定非要加入。
roles:
  agent:
    name: {en: Drama club leader, zh: 戏剧社社长}
    persona: "Oscar, fifteen, who says everything as if on a stage. His club has two members. Never asks for personal details."
    voice: male
  user: {en: A pupil choosing a club, zh: 正在选社团的学生}
vocabulary:
  must: {club: 社团, join: 加入, good at: 擅长, free: 有空的, sing: 唱歌}
  bonus: {drama: 戏剧, play: 话剧, robot: 机器人}
grammar: [verb_form, preposition]
patterns: [I'm good at ..., I want to join ..., "When do you ...?"]

stages:
  - id: talent
    goal: {en: Say something that you can do well., zh: 说一件你擅长的事。}
    lines:
      A1: {en: "Stop, I see a star! What can you do well?", zh: 站住，我看到了一位明星！你擅长什么？}
      A2: {en: "Stop right there, you have the face of a star! What are you good at?", zh: 请留步，你长着一张明星脸！你擅长什么？}
    starter: I'm good at ...
    examples:
      - {en: I'm good at singing., zh: 我擅长唱歌。}
      - {en: I can run fast., zh: 我跑得很快。}
      - {en: Drawing., zh: 画画。}
      - I can play the guitar a little.
      - Maths and computers.
      - I dance very well.
      - "I'm only good at eating!"
      - Football.
    wrong: [This is a big room., I see the stars at night., Good afternoon to you.]
    reply: {en: "Our show needs just that!", zh: 我们的演出正缺这个！}

  - id: meeting
    goal: {en: Ask when the club meets., zh: 问问社团什么时候活动。}
    lines:
      A1: {en: "Our drama club meets every week. Ask me when!", zh: 我们戏剧社每周都有活动。快问我是什么时候！}
      A2: {en: "The drama club meets on the best day of the week. Aren't you going to ask when?", zh: 戏剧社在一周里最棒的那天活动。你不问问是哪天吗？}
    starter: When do you ...
    examples:
      - {en: "When do you meet?", zh: 你们什么时候活动？}
      - {en: "What day is it on?", zh: 是星期几？}
      - {en: "When?", zh: 什么时候？}
      - "What time does the club start?"
      - "Is it on Friday?"
      - "OK, which day?"
      - "Do you meet after school?"
    wrong: [I meet my friends every week., Nice to meet you., I like the weekend.]
    reply: {en: "Thursday at four, my friend!", zh: 星期四四点，我的朋友！}

  - id: choice
    goal: {en: Say if you want to join., zh: 说说你想不想加入。}
    lines:
      A1: {en: "Now, the big question. Do you want to join us on Thursdays?", zh: 现在，关键的问题来了。你想每周四来参加我们的活动吗？}
      A2: {en: "And now, the big question. Will you join us on Thursdays?", zh: 现在，关键的问题来了。你愿意每周四来参加我们的活动吗？}
    starter: "Yes, I want ..."
    examples:
      - {en: "Yes, I want to join.", zh: 想，我要加入。}
      - {en: "Sorry, I'm not free on Thursdays.", zh: 抱歉，我星期四没空。}
      - {en: "OK, I'll try it.", zh: 好，我试试。}
      - "Yes!"
      - "No, thanks."
      - "Sure, it sounds fun."
      - I want to join another club.
      - "No, thanks. I like basketball."
    wrong: [Today is Monday., That's a big question., Your hat is funny.]
    reply: {en: "Hooray, now there are three of us!", zh: 万岁，我们有三个人了！}
    branches:
      - when: The pupil does not want to join.
        examples: ["Sorry, I'm not free on Thursdays.", "No, thanks.", I want to join another club., No., I don't like drama., "Sorry, I'm too busy.", "No, thanks. I like basketball.", "No, I prefer music."]
        next: other
        reply: {en: "Oh, my poor heart!", zh: 啊，我的心都碎了！}

  - id: part
    goal: {en: Choose your part in the play., zh: 选一个你想演的角色。}
    lines:
      A1: {en: "We need a king, a robot and a tree. Who do you want to be?", zh: 我们需要国王、机器人和一棵树。你想演谁？}
      A2: {en: "Our play needs a king, a robot and a talking tree. Which part do you want?", zh: 我们的戏需要一个国王、一个机器人和一棵会说话的树。你想演哪个？}
    starter: I want to be ...
    examples:
      - {en: I want to be the robot., zh: 我想演机器人。}
      - {en: "The king!", zh: 国王！}
      - {en: "Can I be the tree?", zh: 我能演树吗？}
      - Robot.
      - I'd like to be a queen.
      - "The tree, because it doesn't move."
      - Any part is OK.
    wrong: [I have a robot at home., The tree is green., I play football.]
    reply: {en: "You were born for it!", zh: 这个角色简直就是为你而写的！}
    next: poster

  - id: other
    goal: {en: Name a club that you would like more., zh: 说一个你更想参加的社团。}
    lines:
      A1: {en: "I must know. Which club do you like better?", zh: 我一定要知道。你更喜欢哪个社团？}
      A2: {en: "Tell me, I can take it. Which club would you like instead?", zh: 说吧，我挺得住。你更想参加哪个社团？}
    starter: I want to join ...
    cues: [music club, art club, football club, basketball club, chess club]
    examples:
      - {en: I want to join the music club., zh: 我想参加音乐社。}
      - {en: Basketball., zh: 篮球社。}
      - {en: I like the art club., zh: 我喜欢美术社。}
      - The robot club looks cool.
      - "Chess, I think."
      - Maybe cooking or dancing.
      - I prefer the English club.
    wrong: [Clubs are after school., I like pizza more., There are ten clubs.]
    reply: {en: "They get all the good people!", zh: 人才都被他们抢走了！}

  - id: poster
    goal: {en: Give him an idea to get more people., zh: 给他出个主意，帮他多招些人。}
    lines:
      A1: {en: "One more thing, our club is so small! How can I get more people?", zh: 还有件事，我们社的人太少了！我怎么才能多招些人？}
      A2: {en: "Before you go, everyone walks past my table. How can I get more people?", zh: 走之前帮个忙，大家都从我桌前直接走过去。我怎么才能多招些人？}
    starter: You can ...
    examples:
      - {en: You can make a big poster., zh: 你可以做一张大海报。}
      - {en: Give them sweets., zh: 给他们发糖。}
      - {en: I can ask my friends., zh: 我可以问问我的朋友。}
      - Play some music.
      - Do a short show here.
      - Make a funny video.
      - "Smile, and don't be so loud!"
      - Go to every class and tell them.
    wrong: [There are many people here., Your club is small., I have two friends.]
    reply: {en: "Why didn't I think of that?", zh: 我怎么就没想到呢？}

events:
  - id: clash
    after: part
    chance: 0.6
    goal: {en: Suggest another day., zh: 另外提议一天。}
    lines:
      A1: {en: "Oh no, the band has our room this Thursday! What other day is good?", zh: 糟了，这周四乐队要用我们的教室！还有哪天可以？}
      A2: {en: "Terrible news, the band has taken our room this Thursday! When else are you free?", zh: 噩耗啊，这周四我们的教室被乐队占了！你还有哪天有空？}
    starter: I'm free on ...
    examples:
      - {en: I'm free on Friday., zh: 我星期五有空。}
      - {en: Monday., zh: 星期一。}
      - {en: "How about Wednesday?", zh: 星期三怎么样？}
      - Any day is OK.
      - Tuesday after school.
      - Let's meet at the weekend.
      - I can come tomorrow.
    wrong: [The band is loud., It's a big room., Today is a good day.]
    reply: {en: "The show is saved!", zh: 演出有救了！}

answers:
  - questions: ["What is drama?", "What do you do in the club?", "What is this club?"]
    answer: {en: We act out stories on a stage., zh: 我们在舞台上演故事。}
  - questions: ["Where do you meet?", "Which room is it in?", "Where is the club?"]
    answer: {en: "In the big hall, behind the library.", zh: 在图书馆后面的大礼堂。}
  - questions: ["How much is it?", "Is it free?", "Do I have to pay?"]
    answer: {en: "It's free, and there are biscuits.", zh: 不要钱，还有饼干吃。}
  - questions: ["How many people are in the club?", "Who is in the club?", "Is it a big club?"]
    answer: {en: "Two, me and my little brother.", zh: 两个，我和我弟弟。}
  - questions: ["What other clubs are there?", "Is there a sports club?", "Can I join two clubs?"]
    answer: {en: "You can also try music, art or basketball.", zh: 你还可以试试音乐社、美术社或者篮球社。}
  - questions: ["What's your name?", "Who are you?", "Are you the leader?"]
    answer: {en: "I am the great Oscar!", zh: 我就是伟大的奥斯卡！}

departures:
  - kind: leaving
    reply: {en: "Goodbye, my star! I'm here all day.", zh: 再会了，我的明星！我一整天都在这儿。}
  - kind: complaint
    reply: {en: "Too much? Sorry, I'm always on stage.", zh: 太夸张了？抱歉，我总觉得自己在台上。}
  - kind: question_back
    reply: {en: "Me? I can sing, dance and cry!", zh: 我吗？我能唱，能跳，还能说哭就哭！}
  - kind: refusal
    reply: {en: "Ah, a star with secrets!", zh: 啊，一位神秘的明星！}
  - kind: remark
    examples: [I'm too shy., I can't act., I'm afraid of the stage.]
    reply: {en: "Many great actors are shy, you know.", zh: 要知道，很多大演员都很害羞。}

closing: {en: "Thank you, thank you! You are a true star.", zh: 谢谢，谢谢！你是真正的明星。}

scene_id: class_hamster
title: {en: The class hamster is missing, zh: 班里的仓鼠不见了}
level: A1
minutes: 4
setting:
  en: "Peanut, the class hamster, is out of his cage! He is small and brown. Help your classmate find him before the teacher comes."
  zh: 班里的仓鼠“花生”从笼子里跑出来了！它个头很小，是棕色的。趁老师还没来，帮同学找到它。
roles:
  agent:
    name: {en: Worried classmate, zh: 着急的同学}
    persona: "Amy, who looks after the hamster this week. Dramatic, whispers loudly and has lost her glasses. Never asks for personal details."
    voice: female
  user: {en: A calm classmate, zh: 冷静的同学}
vocabulary:
  must: {under: 在……下面, behind: 在……后面, look: 看；找, close: 关上, catch: 抓住}
  bonus: {hamster: 仓鼠, cage: 笼子, slowly: 慢慢地}
grammar: [preposition, agreement]
patterns: [Look under ..., He is in ..., Let's ...]

stages:
  - id: door
    goal: {en: Tell her to close the door., zh: 叫她把门关上。}
    lines:
      A1: {en: "Help, Peanut is out! And the door is open! What do I do?", zh: 救命，花生跑出来了！门还开着！我该怎么办？}
      A2: {en: "Help, Peanut has escaped, and the classroom door is open! What do I do first?", zh: 救命，花生逃跑了，教室门还开着！我先做什么？}
    starter: Close the ...
    examples:
      - {en: "Close the door, quick!", zh: 快关门！}
      - {en: "Shut it!", zh: 关上！}
      - {en: Let's close the door first., zh: 我们先把门关上。}
      - Don't worry. I'll shut the door.
      - Close the door and the windows.
      - "You need to close it, or he will run out."
      - Keep the door closed.
    wrong: [Open the window., The door is brown., I have a cat.]
    reply: {en: "OK, now he can't get out.", zh: 好，这下它出不去了。}

  - id: search
    goal: {en: Suggest a place to look., zh: 说一个可以去找的地方。}
    lines:
      A1: {en: "He likes dark places. Where can we look?", zh: 它喜欢黑乎乎的地方。我们去哪儿找？}
      A2: {en: "He loves small, dark places. Where should we look?", zh: 它最喜欢又小又黑的地方。我们该去哪儿找？}
    starter: Look under ...
    cues: [under, behind]
    examples:
      - {en: Look under the teacher's desk., zh: 看看讲台下面。}
      - {en: Behind the books., zh: 书后面。}
      - {en: Maybe he is in the box., zh: 也许它在盒子里。}
      - In your bag.
      - Let's try the corner.
      - Check the bin.
      - "How about behind the door?"
    wrong: [He is very cute., It's dark at night., "Look, it's raining."]
    reply: {en: "No, I only see an old sock!", zh: 没有，只有一只旧袜子！}

  - id: describe
    goal: {en: Say what Peanut looks like., zh: 说说花生长什么样。}
    lines:
      A1: {en: "Now I see something big and white! I don't have my glasses. What does Peanut look like?", zh: 我又看到一个又大又白的东西！我没戴眼镜。花生长什么样来着？}
      A2: {en: "There's something big and white, but I've lost my glasses! What does Peanut look like again?", zh: 那儿有个又大又白的东西，可我的眼镜丢了！花生长什么样来着？}
    starter: He is ...
    examples:
      - {en: He is small and brown., zh: 它很小，是棕色的。}
      - {en: Brown., zh: 棕色的。}
      - {en: He isn't white. He's brown., zh: 它不是白的，是棕色的。}
      - He's very small.
      - That's not him. Peanut is tiny.
      - He has brown fur and little ears.
      - Like a fat little mouse.
    wrong: [He is big and white., He likes running., Your glasses are nice.]
    reply: {en: "Ah, then that's just a football.", zh: 哦，那只是个足球。}

  - id: food
    goal: {en: Suggest some food to bring him out., zh: 说一样能把它引出来的食物。}
    lines:
      A1: {en: "Peanut is always hungry. What food can we give him?", zh: 花生总是很饿。我们可以给它什么吃的？}
      A2: {en: "Maybe he'll come out for a snack. What can we give him?", zh: 说不定有零食它就出来了。我们可以给它什么？}
    starter: Let's give him ...
    examples:
      - {en: Let's give him some apple., zh: 给它一点苹果吧。}
      - {en: Nuts., zh: 坚果。}
      - {en: I have some bread., zh: 我有面包。}
      - A carrot.
      - Hamsters love sunflower seeds.
      - "Give Peanut a peanut!"
      - We can put some corn on the floor.
    wrong: [Let's give him a book., I'm hungry too., He sleeps all day.]
    reply: {en: "Shh, I hear little feet!", zh: 嘘，我听到小脚丫的声音了！}

  - id: found
    goal: {en: Tell her that he is on her head., zh: 告诉她仓鼠在她头上。}
    lines:
      A1: {en: "Why are you looking at my hair? Where is he?", zh: 你干吗盯着我的头发？它在哪儿？}
      A2: {en: "Something is pulling my hair, and you're laughing. Where is he?", zh: 有东西在扯我的头发，你还笑。它在哪儿？}
    starter: He is on ...
    examples:
      - {en: "He is on your head!", zh: 它在你头上！}
      - {en: "In your hair!", zh: 在你头发里！}
      - {en: Don't move. He's on your head., zh: 别动，它在你头上。}
      - "On you!"
      - Peanut is sitting on top of your head.
      - He's playing with your hair.
      - I can see him behind your ear.
    wrong: [He is under the desk., Your hair is long., He is in the cage.]
    reply: {en: "Got you, naughty Peanut!", zh: 抓到你了，小坏蛋！}

events:
  - id: teacher
    after: describe
    chance: 0.6
    goal: {en: Say what to tell the teacher., zh: 说说该怎么跟老师讲。}
    lines:
      A1: {en: "Oh no, I hear the teacher! What do we say?", zh: 糟了，我听到老师的声音了！我们怎么说？}
      A2: {en: "Oh no, I can hear the teacher outside! What shall we tell her?", zh: 糟了，我听到老师在外面！我们怎么跟她说？}
    starter: "Sorry, we ..."
    examples:
      - {en: "Sorry, we can't find Peanut.", zh: 对不起，我们找不到花生了。}
      - {en: Tell her the truth., zh: 跟她说实话。}
      - {en: "Please don't open the door!", zh: 请别开门！}
      - The hamster is out.
      - Let's ask her for help.
      - We can say sorry.
      - Say we are looking for the hamster.
    wrong: [The teacher is tall., I can hear music., We have English today.]
    reply: {en: "Phew, she's going to the next room!", zh: 呼，她去隔壁了！}

answers:
  - questions: ["Who is Peanut?", "What is a hamster?", "What animal is he?"]
    answer: {en: "He's our class pet, like a fat mouse.", zh: 它是我们班的宠物，像只胖老鼠。}
  - questions: ["How did he get out?", "Who opened the cage?", "Why is he out?"]
    answer: {en: "I forgot to close his cage!", zh: 我忘了关笼子！}
  - questions: ["Does he bite?", "Is he friendly?", "Can I touch him?"]
    answer: {en: He only bites homework., zh: 它只咬作业本。}
  - questions: ["When is the teacher coming?", "How much time do we have?", "Where is the teacher?"]
    answer: {en: "Class starts in five minutes!", zh: 还有五分钟就上课了！}
  - questions: ["What does he eat?", "What food does he like?", "What do hamsters eat?"]
    answer: {en: "He likes nuts, apples and carrots.", zh: 它喜欢坚果、苹果和胡萝卜。}
  - questions: ["What's your name?", "Who are you?", "What do I call you?"]
    answer: {en: "I'm Amy, and I'm in big trouble.", zh: 我是埃米，我闯大祸了。}

departures:
  - kind: leaving
    reply: {en: "OK, but look where you walk!", zh: 好吧，走路小心脚下！}
  - kind: complaint
    reply: {en: "I know, I know, I'm so sorry!", zh: 我知道，我知道，真对不起！}
  - kind: question_back
    reply: {en: "Me? I can't think right now!", zh: 我吗？我现在脑子一片空白！}
  - kind: refusal
    reply: {en: "OK, I'll try by myself.", zh: 好吧，我自己试试。}
  - kind: remark
    examples: [I'm afraid of hamsters., I don't like mice., I'm scared.]
    reply: {en: "He's more afraid of you!", zh: 它更怕你呢！}

closing: {en: "He's back in his cage. You're the best!", zh: 它回笼子里了。你最棒了！}

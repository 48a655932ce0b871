scene_id: name_badge
title: {en: Spelling your name, zh: 拼写名字}
level: A1
minutes: 3
setting:
  en: It is your first evening at a dance club. The man at the door makes your name card. Any name will do.
  zh: 今晚你第一次来舞蹈俱乐部，门口的工作人员要给你做姓名牌。用什么名字都可以。
roles:
  agent:
    name: {en: Man at the door, zh: 门口的工作人员}
    persona: Careful and a little clumsy; proud of his coloured pens.
    voice: male
  user: {en: A new member, zh: 新成员}
vocabulary:
  must: {first name: 名, family name: 姓, spell: 拼写, new: 新来的, thank you: 谢谢}
  bonus: {letter: 字母, card: 卡片, colour: 颜色}
grammar: [missing_word, word_order]
patterns: [My first name is ..., My family name is ..., "No, I'm not ..."]

stages:
  - id: new
    goal: {en: Say that you are new., zh: 告诉他你是新来的。}
    lines:
      A1: {en: "Good evening! Are you new here?", zh: 晚上好！你是新来的吗？}
      A2: {en: "Good evening! Is this your first time at the club?", zh: 晚上好！你是第一次来俱乐部吗？}
    starter: "Yes, I'm ..."
    examples:
      - {en: "Yes, I'm new.", zh: 对，我是新来的。}
      - {en: "Yes.", zh: 是的。}
      - {en: It's my first time., zh: 我是第一次来。}
      - "Yes, I am."
      - Good evening. I'm new here.
      - That's right.
      - Today is my first day.
    wrong: [I come here every week., My bag is blue., Good night.]
    reply: {en: Then you need a name card!, zh: 那你需要一张姓名牌！}

  - id: first_name
    goal: {en: Say your first name., zh: 说出你的名（不带姓）。}
    lines:
      A1: {en: "What is your first name?", zh: 你叫什么名字？先不用说姓。}
      A2: {en: "Let's start with your first name. What is it?", zh: 先写名字，不带姓。你叫什么？}
    cues: [my name is, my first name is]
    starter: My first name is ...
    examples:
      - {en: My first name is Mei., zh: 我的名字叫梅。}
      - {en: Jun., zh: 俊。}
      - {en: I'm Anna., zh: 我叫安娜。}
      - It's Xiaoming.
      - You can call me Leo.
      - My name is David.
      - Yuting is my first name.
    wrong: [I'm from China., "I'm fine, thanks.", I like to dance.]
    reply: {en: "Good, now where is my pen?", zh: 好，我的笔哪儿去了？}

  - id: family_name
    goal: {en: Say your family name., zh: 说出你的姓。}
    lines:
      A1: {en: "And your family name?", zh: 你姓什么？}
      A2: {en: "I need your family name too. What is it?", zh: 还得写上姓。你姓什么？}
    cues: [family name, last name, surname]
    starter: My family name is ...
    examples:
      - {en: My family name is Zhang., zh: 我姓张。}
      - {en: Wang., zh: 王。}
      - {en: It's Liu., zh: 姓刘。}
      - My last name is Chen.
      - Li is my family name.
      - My surname is Huang.
      - "Zhao, like my father."
    wrong: [My family is big., I have a sister., My family is in Beijing.]
    reply: {en: "Hmm, I want to get that right.", zh: 嗯，我可不想写错。}

  - id: spelling
    goal: {en: "Spell your family name, letter by letter.", zh: 把你的姓一个字母一个字母拼出来。}
    lines:
      A1: {en: "How do you spell your family name?", zh: 你的姓怎么拼？}
      A2: {en: "Could you spell your family name for me, slowly?", zh: 能慢慢拼一下你的姓吗？}
    starter: It's ...
    examples:
      - {en: It's Z-H-A-N-G., zh: 是 Z-H-A-N-G。}
      - {en: W-A-N-G., zh: W-A-N-G。}
      - {en: "L, I, U.", zh: L、I、U。}
      - C H E N
      - You spell it L-I.
      - Sure. H-U-A-N-G.
      - "Zhao, Z-H-A-O."
      - "X, U. Just two letters."
    wrong: [It's a Chinese name., It is very short., I have a pen.]
    reply: {en: "Good, I have all the letters.", zh: 每个字母都记下了。}

  - id: colour
    goal: {en: Choose a colour for your name., zh: 选一个颜色来写你的名字。}
    lines:
      A1: {en: "I have red, blue and green pens. Which colour?", zh: 我有红笔、蓝笔和绿笔。要哪个颜色？}
      A2: {en: "Now the best part! Shall I write it in red, blue or green?", zh: 最有意思的来了！用红色、蓝色还是绿色写？}
    starter: I like ...
    examples:
      - {en: I like blue., zh: 我喜欢蓝色。}
      - {en: "Red, please.", zh: 红色，谢谢。}
      - {en: Green., zh: 绿色。}
      - "The blue pen, please."
      - Any colour is OK.
      - "Can I have red?"
      - I want green and blue.
    wrong: [You have three pens., A big card., My name is short.]
    reply: {en: "Look, it's beautiful!", zh: 看，多漂亮！}

events:
  - id: wrong_card
    after: colour
    chance: 0.6
    goal: {en: Tell him that it is not your name., zh: 告诉他这不是你的名字。}
    lines:
      A1: {en: "Here you are. You are Mr Potato, right?", zh: 给你。你是土豆先生，对吧？}
      A2: {en: "Here you are. It says Mr Potato, and that's you, right?", zh: 给你。上面写着“土豆先生”，是你吧？}
    starter: "No, I'm not ..."
    examples:
      - {en: "No, I'm not Mr Potato.", zh: 不，我不是土豆先生。}
      - {en: That's not my name., zh: 那不是我的名字。}
      - {en: No!, zh: 不对！}
      - "Sorry, this is not my card."
      - "No, my name is Mei."
      - It's the wrong name.
      - That isn't me.
    wrong: ["Yes, that's me.", I like potatoes., Thank you very much.]
    reply: {en: "Oh, sorry, that card is for my cat!", zh: 哎呀，对不起，那张是给我家猫的！}

answers:
  - questions: ["What's your name?", "Who are you?", "How do you spell your name?"]
    answer: {en: I'm Ben. B-E-N., zh: 我叫本，B-E-N。}
  - questions: ["What is a family name?", "What does family name mean?", "What is a first name?"]
    answer: {en: "In Yao Ming, Yao is the family name. Ming is the first name.", zh: 比如“姚明”，“姚”是姓，“明”是名。}
  - questions: ["How much is it?", "Is it free?", "Do I pay?"]
    answer: {en: Today is free., zh: 今天免费。}
  - questions: ["When does it start?", "What time is the class?", "Am I late?"]
    answer: {en: We start at seven. You have time., zh: 七点开始，来得及。}
  - questions: ["Where is the class?", "Which room is it?", "Where do I go?"]
    answer: {en: It's in room two., zh: 在二号房间。}
  - questions: ["Can I use my English name?", "Is a Chinese name OK?", "Can I use any name?"]
    answer: {en: "Yes, any name is OK.", zh: 可以，什么名字都行。}
  - questions: ["Are you the teacher?", "Who is the teacher?", "Do you teach the class?"]
    answer: {en: The teacher is Maria. I only make the cards., zh: 老师是玛丽亚，我只管做名牌。}
  - questions: ["Can you dance?", "Do you like dancing?", "Do you dance too?"]
    answer: {en: "I love it, but I'm very bad!", zh: 我很喜欢，就是跳得很差！}
  - questions: ["What dance is it?", "What do we dance today?", "What kind of dance do you teach?"]
    answer: {en: Today it's salsa. It's easy!, zh: 今天跳萨尔萨，很简单！}
  - questions: ["Do you have pink?", "Do you have another colour?", "Can I have yellow?"]
    answer: {en: "Sorry, I only have red, blue and green.", zh: 抱歉，我只有红、蓝、绿三种。}
  - questions: ["Do you have a cat?", "Who is Mr Potato?", "Is your cat here?"]
    answer: {en: Mr Potato is my cat. He's at home., zh: 土豆先生是我的猫，它在家呢。}
  - questions: ["Where are you from?", "Do you live here?", "Are you from here?"]
    answer: {en: I'm from this town., zh: 我就是本地人。}
  - questions: ["Can you write Chinese?", "Can you speak Chinese?", "Can I write it in Chinese?"]
    answer: {en: "Sorry, I only know English letters.", zh: 抱歉，我只认识英文字母。}

departures:
  - kind: leaving
    reply: {en: OK. Come and dance another day!, zh: 好的。改天再来跳舞吧！}
  - kind: complaint
    reply: {en: "Sorry, I'm a bit slow.", zh: 对不起，我有点慢。}
  - kind: change
    reply: {en: No problem. I have more cards., zh: 没问题，卡片还有呢。}
  - kind: question_back
    reply: {en: "Me? I'm Ben, the pen man.", zh: 我吗？我是本，管笔的。}
  - kind: refusal
    reply: {en: That's OK. The card can be simple., zh: 没关系，姓名牌简单点也行。}
  - kind: remark
    examples: [I can't dance., I'm not good at dancing., I'm nervous.]
    reply: {en: Don't worry. I can't dance at all!, zh: 别担心，我一点都不会跳！}
  - kind: remark
    examples: [My name is difficult., It's a Chinese name., My name is hard to say.]
    reply: {en: That's OK. We can go slowly., zh: 没关系，我们慢慢来。}

closing: {en: Here is your card. Have fun in room two!, zh: 这是你的姓名牌。去二号房间好好玩吧！}

scene_id: family_photo
title: {en: A family photo, zh: 介绍家人}
level: A1
minutes: 4
setting:
  en: A friend sees a family photo on your phone. Tell her about it. You can make up a family.
  zh: 朋友看到了你手机里的全家福，给她介绍一下吧。家人可以随便编。
roles:
  agent:
    name: {en: Friend, zh: 朋友}
    persona: Curious about everyone; guesses boldly and is usually wrong.
    voice: female
  user: {en: Her friend, zh: 她的朋友}
vocabulary:
  must: {family: 家人, mother: 妈妈, father: 爸爸, brother: 兄弟, sister: 姐妹}
  bonus: {grandmother: 奶奶；外婆, daughter: 女儿, kind: 和善的}
grammar: [agreement, number]
patterns: [This is my ..., She is a ..., I have ...]

stages:
  - id: size
    goal: {en: Say how many people are in your family., zh: 说说你家有几口人。}
    lines:
      A1: {en: "What a nice photo! How many people are in your family?", zh: 照片真好看！你家有几口人？}
      A2: {en: "Oh, let me see that photo! How many people are there in your family?", zh: 哎，让我看看这张照片！你家有几口人？}
    starter: There are ...
    examples:
      - {en: There are four people in my family., zh: 我家有四口人。}
      - {en: Three., zh: 三口。}
      - {en: We are a family of five., zh: 我们是五口之家。}
      - "Just two, my mother and me."
      - Six people.
      - "My father, my mother and me."
      - My family has seven people.
    wrong: [My family is in China., It's an old photo., I love my family.]
    reply: {en: I love family photos!, zh: 我最爱看全家福了！}

  - id: who
    goal: {en: Say who the woman is., zh: 说说照片里那位女士是谁。}
    lines:
      A1: {en: "Who is this woman, next to you?", zh: 你旁边这位女士是谁？}
      A2: {en: "This woman has your smile. Who is she?", zh: 这位女士笑起来跟你真像。她是谁？}
    starter: This is my ...
    examples:
      - {en: This is my mother., zh: 这是我妈妈。}
      - {en: My sister., zh: 我姐姐。}
      - {en: She's my wife., zh: 她是我妻子。}
      - That's my grandmother.
      - Mum.
      - "It's my daughter, Lily."
      - She is my aunt.
    wrong: [This is my father., It's a park., This is my phone.]
    reply: {en: She looks so nice!, zh: 她看起来真亲切！}

  - id: job
    goal: {en: Say what she does., zh: 说说她是做什么的。}
    lines:
      A1: {en: "Let me guess, she is a film star! What is her job?", zh: 我猜她是电影明星！她做什么工作？}
      A2: {en: "Don't tell me, she's a film star! No, what does she really do?", zh: 先别说，她是电影明星！不对吧，她到底是做什么的？}
    cues: [teacher, doctor, nurse, farmer, student, retired, works in, works at]
    starter: She is a ...
    examples:
      - {en: She is a teacher., zh: 她是老师。}
      - {en: A doctor., zh: 医生。}
      - {en: She works in a shop., zh: 她在商店上班。}
      - She's a student.
      - She doesn't work now.
      - "No, she's a farmer."
      - She looks after our home.
      - She's retired.
    wrong: [She is fifty., Her name is Mei., I like films.]
    reply: {en: "Well, she is a star to me!", zh: 反正在我眼里她就是明星！}

  - id: siblings
    goal: {en: Say if you have brothers or sisters., zh: 说说你有没有兄弟姐妹。}
    lines:
      A1: {en: "How many brothers and sisters do you have?", zh: 你有几个兄弟姐妹？}
      A2: {en: "I have five brothers, and they're all noisy. How many brothers and sisters have you got?", zh: 我有五个兄弟，个个都很吵。你有几个兄弟姐妹？}
    cues: [one brother, one sister, two brothers, two sisters, only child, no brothers]
    starter: I have ...
    examples:
      - {en: I have one brother., zh: 我有一个哥哥。}
      - {en: None., zh: 没有。}
      - {en: Two sisters., zh: 两个姐妹。}
      - I'm an only child.
      - I have a big sister and a little brother.
      - I don't have any.
      - Just one.
      - Only me.
    wrong: [I have a cat., My father is tall., You have a big family.]
    reply: {en: Then your home is quieter than mine!, zh: 那你家可比我家安静！}

  - id: ask
    goal: {en: Ask a question about her family., zh: 问一个关于她家人的问题。}
    lines:
      A1: {en: "Look, this is my family. Ask me about them!", zh: 看，这是我的家人。问问我吧！}
      A2: {en: "Now look, here's my family. Go on, ask me something!", zh: 你看，这是我们一家。来，问我点什么！}
    starter: Who is ...
    examples:
      - {en: "Who is this man?", zh: 这位男士是谁？}
      - {en: "Is this your mother?", zh: 这是你妈妈吗？}
      - {en: "How old is your brother?", zh: 你弟弟多大了？}
      - "What does your father do?"
      - "Where do they live?"
      - "What are their names?"
      - "Do you have a sister?"
    wrong: [This is my mother., It's a nice photo., I have a small family.]
    reply: {en: "Come on Sunday, and they can tell you!", zh: 星期天来我家，让他们自己告诉你！}
    branches:
      - when: asks who someone in the photo is
        examples: ["Who is this man?", "Who is he?", "Who is this woman?", "Who are they?"]
        reply: {en: "This is my dad, and this is my mum.", zh: 这是我爸爸，这是我妈妈。}
        next: end
      - when: asks if she has children or grandchildren
        examples: ["Do you have children?", "Do you have a grandson?", "Do you have a son?"]
        reply: {en: "No, I'm only twenty!", zh: 没有，我才二十岁！}
        next: end
      - when: asks about her brothers or sisters
        examples: ["Do you have a sister?", "Do you have a brother?", "How many brothers do you have?"]
        reply: {en: I have three brothers and one sister., zh: 我有三个兄弟和一个姐妹。}
        next: end

events:
  - id: baby
    after: job
    chance: 0.6
    goal: {en: Say who the baby is., zh: 说说那个宝宝是谁。}
    lines:
      A1: {en: "Oops, here is another photo. Is this baby you?", zh: 哎呀，翻到另一张了。这个宝宝是你吗？}
      A2: {en: "Oops, I touched the screen. Is this round little baby you?", zh: 哎呀，我碰到屏幕了。这个圆乎乎的宝宝是你吗？}
    starter: "Yes, that's ..."
    examples:
      - {en: "Yes, that's me.", zh: 对，是我。}
      - {en: "No, it's my son.", zh: 不，是我儿子。}
      - {en: That's my little sister., zh: 那是我妹妹。}
      - "Yes."
      - "No, he's my friend's baby."
      - It's me. I'm one in this photo.
      - My cousin.
    wrong: [I like babies., The photo is small., It's my phone.]
    reply: {en: What a sweet face!, zh: 小脸真可爱！}

answers:
  - questions: ["What's your name?", "Who are you?", "What can I call you?"]
    answer: {en: "It's me, Nina!", zh: 是我呀，妮娜！}
  - questions: ["How many people are in your family?", "Is your family big?", "How big is your family?"]
    answer: {en: There are eight of us!, zh: 我家有八口人！}
  - questions: ["Do you have a pet?", "Do you have a dog?", "Do you like cats?"]
    answer: {en: We have one fat cat., zh: 我家有一只胖猫。}
  - questions: ["Are you married?", "Do you have children?", "Do you have a husband?"]
    answer: {en: "No, I live with my mum and dad.", zh: 没有，我跟爸妈住。}
  - questions: ["Do you like the photo?", "Is it a good photo?", "Do I look nice?"]
    answer: {en: "Yes, you all look great!", zh: 是啊，你们都很好看！}
  - questions: ["What's your job?", "What do you do?", "Are you a student?"]
    answer: {en: I'm a student., zh: 我是学生。}
  - questions: ["Do you have brothers or sisters?", "How many brothers do you have?", "Do you have a sister?"]
    answer: {en: I have three brothers and one sister., zh: 我有三个兄弟和一个姐妹。}
  - questions: ["What does your mother do?", "What is your father's job?", "Do your parents work?"]
    answer: {en: "My mum is a nurse, and my dad is a cook.", zh: 我妈妈是护士，爸爸是厨师。}
  - questions: ["Do you have children?", "Do you have a baby?", "Do you have grandchildren?"]
    answer: {en: "No, I'm only twenty!", zh: 没有，我才二十岁！}
  - questions: ["How old are you?", "What's your age?", "Are you young?"]
    answer: {en: I'm twenty., zh: 我二十岁。}
  - questions: ["Where do you live?", "Where is your home?", "Where does your family live?"]
    answer: {en: We live in a big old house near here., zh: 我们住在附近一所老房子里，很大。}
  - questions: ["Who is this?", "Who is this old woman?", "Is this your grandma?"]
    answer: {en: That's my grandma. She lives with us., zh: 那是我奶奶，她跟我们一起住。}

departures:
  - kind: leaving
    reply: {en: OK! Say hello to your family., zh: 好！替我向你家人问好。}
  - kind: complaint
    reply: {en: "Sorry, I ask too many questions.", zh: 对不起，我问得太多了。}
  - kind: question_back
    reply: {en: "Me? I have a mum, a dad and five brothers!", zh: 我吗？我有爸爸妈妈，还有五个兄弟！}
  - kind: refusal
    reply: {en: That's OK. You don't have to say., zh: 没关系，不说也行。}
  - kind: remark
    examples: [I miss my family., My family is far away., I miss my mother.]
    reply: {en: "Oh, I know. You can call them today.", zh: 是啊，我懂。今天给他们打个电话吧。}

closing: {en: Thank you for the photos. I love your family!, zh: 谢谢你给我看照片。我喜欢你们一家！}

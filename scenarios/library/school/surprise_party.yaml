scene_id: surprise_party
title: {en: Planning a surprise for a teacher, zh: 给老师准备惊喜派对}
level: A2
minutes: 5
setting:
  en: "Your English teacher, Ms Green, is going home to England. The class monitor wants a secret goodbye party on Friday. Help her plan it."
  zh: 教英语的格林老师要回英国了。班长想在星期五悄悄办一场欢送会。帮她一起筹划吧。
roles:
  agent:
    name: {en: Class monitor, zh: 班长}
    persona: "Nina, who loves lists and plans a party like a spy mission, in whispers. Never asks for personal details."
    voice: female
  user: {en: Her helper, zh: 她的帮手}
vocabulary:
  must: {party: 派对, bring: 带来, present: 礼物, secret: 秘密, card: 贺卡}
  bonus: {surprise: 惊喜, balloon: 气球, miss: 想念}
grammar: [verb_form, preposition]
patterns: [Let's ..., I'm going to bring ..., Thank you for ...]

stages:
  - id: place
    goal: {en: Suggest a place for the party., zh: 提议一个办派对的地方。}
    lines:
      A1: {en: "Shh, this is a secret! Where can we have the party?", zh: 嘘，这是秘密！我们在哪儿办派对？}
      A2: {en: "Shh, come closer, this is top secret! Where should we have the party?", zh: 嘘，靠近点，这是最高机密！派对在哪儿办好？}
    starter: Let's have it in ...
    examples:
      - {en: Let's have it in our classroom., zh: 就在我们教室办吧。}
      - {en: The music room., zh: 音乐教室。}
      - {en: "How about the playground?", zh: 操场怎么样？}
      - In the garden.
      - We could use the dining hall.
      - Here is fine.
      - "Outside, under the big tree."
    wrong: [Let's have it on Friday., I love parties., She is from England.]
    reply: {en: "Good, she'll never guess.", zh: 好，她肯定猜不到。}

  - id: bring
    goal: {en: Say what you are going to bring., zh: 说说你打算带什么。}
    lines:
      A1: {en: "I have a list. What can you bring?", zh: 我列了个清单。你能带什么？}
      A2: {en: "Everyone on my list is bringing something. What are you going to bring?", zh: 清单上的每个人都要带点东西。你打算带什么？}
    starter: I'm going to bring ...
    cues: [bring]
    examples:
      - {en: I'm going to bring some fruit., zh: 我打算带些水果。}
      - {en: Balloons., zh: 气球。}
      - {en: I can make a cake., zh: 我可以做个蛋糕。}
      - Juice and paper cups.
      - I'll bring my guitar.
      - My grandma's dumplings.
      - Some snacks for everyone.
    wrong: [Your list is long., I ate cake yesterday., I'm going to the library.]
    reply: {en: "It's on the list!", zh: 记到清单上了！}

  - id: present
    goal: {en: Suggest a better present., zh: 提议一份更合适的礼物。}
    lines:
      A1: {en: "Ben wants to give her a big, live fish. Do you have a better idea?", zh: Ben 想送她一条大活鱼。你有更好的主意吗？}
      A2: {en: "Ben wants to give her a live fish, but she's going by plane! What's a better present?", zh: Ben 想送她一条活鱼，可她要坐飞机呀！送什么更合适？}
    starter: We could give her ...
    examples:
      - {en: We could give her a class photo., zh: 我们可以送她一张全班合影。}
      - {en: Chinese tea., zh: 中国茶。}
      - {en: "How about a toy panda?", zh: 熊猫玩偶怎么样？}
      - Flowers.
      - Let's make a video for her.
      - A book with all our drawings is better.
      - "I think she needs a map!"
      - We can buy a scarf.
    wrong: [Ben has a fish at home., The plane is fast., I got a present last year.]
    reply: {en: "Much better than a fish!", zh: 比鱼强多了！}

  - id: card
    goal: {en: Say what you will write in her card., zh: 说说你要在贺卡上写什么。}
    lines:
      A1: {en: "Here is her card. What do you want to say to her?", zh: 这是给她的贺卡。你想对她说什么？}
      A2: {en: "Now the card, and \"bye\" is not enough. What will you write to her?", zh: 接下来是贺卡，光写“再见”可不行。你要给她写什么？}
    starter: Thank you for ...
    examples:
      - {en: Thank you for your fun lessons., zh: 谢谢您有趣的课。}
      - {en: We will miss you., zh: 我们会想您的。}
      - {en: You are the best teacher., zh: 您是最好的老师。}
      - "Have a good trip!"
      - Please come back soon.
      - I love English because of you.
      - "Good luck, and don't forget us."
    wrong: [The card is pink., I write with a pen., Happy New Year to my mum.]
    reply: {en: "Oh, that will make her cry!", zh: 哎呀，她看了肯定会哭的！}

  - id: fetch
    goal: {en: Say what you will tell her to get her to the party., zh: 说说你要用什么话把老师请到派对上。}
    lines:
      A1: {en: "On Friday, you go and get her. Don't say \"party\"! What will you say?", zh: 星期五由你去请她。不许说“派对”！你会怎么说？}
      A2: {en: "On Friday, your mission is to fetch her without saying \"party\". What will you say?", zh: 星期五你的任务是把她请来，但不能说“派对”。你会怎么说？}
    starter: "Ms Green, can you ..."
    examples:
      - {en: "Ms Green, can you come and help us?", zh: 格林老师，您能来帮帮我们吗？}
      - {en: Please come with me., zh: 请跟我来。}
      - {en: The head teacher is looking for you., zh: 校长在找您。}
      - "Quick, the hamster is out again!"
      - I want to show you something.
      - We have a question about our homework.
      - "Follow me, please."
    wrong: [We have a surprise party for you., Friday is a good day., I like her lessons.]
    reply: {en: "Perfect, you'd make a good spy.", zh: 完美，你是块当特工的料。}

events:
  - id: nearly_caught
    after: present
    chance: 0.6
    goal: {en: Say something else that you could be talking about., zh: 另外想一个话题，假装你们在聊它。}
    lines:
      A1: {en: "Oh no, she's coming! Quick, talk about something else!", zh: 糟了，她过来了！快，聊点别的！}
      A2: {en: "Oh no, she's right behind you! Quick, pretend we're talking about something else!", zh: 糟了，她就在你身后！快，假装我们在聊别的！}
    starter: We are talking about ...
    examples:
      - {en: We are talking about our homework., zh: 我们在聊作业。}
      - {en: "Nice weather today!", zh: 今天天气真好！}
      - {en: "Did you watch the football game?", zh: 你看足球赛了吗？}
      - "What's for lunch?"
      - The maths test was so hard.
      - I really love English grammar.
      - My cat is very fat.
      - It's so hot today.
    wrong: [We are planning your party., Let's buy her present., The surprise is on Friday.]
    reply: {en: "Phew, she's gone!", zh: 呼，她走了！}

answers:
  - questions: ["When is the party?", "What time does it start?", "Which day is it?"]
    answer: {en: "Friday at four, after the last class.", zh: 星期五四点，最后一节课后。}
  - questions: ["How much money do we have?", "Do we have to pay?", "How much can we spend?"]
    answer: {en: We have one hundred yuan in all., zh: 我们一共有一百元。}
  - questions: ["Who is coming?", "How many people will come?", "Is everyone invited?"]
    answer: {en: "The whole class, all thirty of us.", zh: 全班三十个人都来。}
  - questions: ["Why is she leaving?", "When does she leave?", "Will she come back?"]
    answer: {en: Her year here ends on Saturday., zh: 她在这儿的一年到星期六就结束了。}
  - questions: ["What does she like?", "What's her favourite food?", "Does she like cake?"]
    answer: {en: "She loves tea, cake and pandas.", zh: 她喜欢茶、蛋糕和熊猫。}
  - questions: ["What's your name?", "Who are you?", "What do I call you?"]
    answer: {en: "Nina, but today call me Agent N.", zh: 妮娜，不过今天请叫我特工 N。}

departures:
  - kind: leaving
    reply: {en: "OK, but remember, tell nobody!", zh: 好吧，记住，谁也别告诉！}
  - kind: complaint
    reply: {en: "Sorry, I get bossy when I have a list.", zh: 抱歉，我一拿起清单就爱指挥人。}
  - kind: question_back
    reply: {en: "Me? I'm doing the music and the list.", zh: 我吗？我负责音乐和清单。}
  - kind: refusal
    reply: {en: "OK, I'll give that job to Ben.", zh: 好吧，这个任务我交给 Ben。}
  - kind: change
    reply: {en: "No problem, my list is in pencil.", zh: 没问题，我的清单是用铅笔写的。}
  - kind: remark
    examples: [I'm sad that she's leaving., I don't want her to go., This is sad news.]
    reply: {en: Me too. So let's make it a great day., zh: 我也是。所以我们要把这一天办得棒棒的。}

closing: {en: "The plan is ready. And remember, we never had this talk!", zh: 计划完成。记住，我们从没聊过这件事！}

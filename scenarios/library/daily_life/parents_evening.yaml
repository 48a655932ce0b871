scene_id: parents_evening
title: {en: Meeting your child's teacher, zh: 和孩子的老师面谈}
level: B1
minutes: 6
setting:
  en: "Your daughter Mia, aged eight, started at a new school abroad last month. It is parents' evening. Make up the details."
  zh: 你八岁的女儿米娅上个月进了国外的一所新学校。今晚是家长会。细节可以自己编。
roles:
  agent:
    name: {en: Class teacher, zh: 班主任}
    persona: Gentle and observant; cares more about friendships than marks.
    voice: british
  user: {en: Mia's parent, zh: 米娅的家长}
vocabulary:
  must: {settle in: 适应, progress: 进步, shy: 害羞的, homework: 家庭作业, worried: 担心的}
  bonus: {confident: 自信的, break time: 课间, encourage: 鼓励}
grammar: [agreement, tense, verb_form]
patterns: ["How is she doing in ...?", I'm a bit worried about ..., We could ... at home.]

stages:
  - id: at_home
    goal: {en: Say how Mia feels about school., zh: 说说米娅对学校的感受。}
    lines:
      A2: {en: "Come in, and sorry about the tiny chairs. What does Mia say about school?", zh: 请进，椅子太小，见谅。米娅是怎么说学校的？}
      B1: {en: "Do come in, and sorry about the tiny chairs. How does Mia seem to feel about school?", zh: 快请进，椅子太小，见谅。您觉得米娅对学校感觉怎么样？}
    starter: She says she ...
    examples:
      - {en: "She says she likes it, but English is hard.", zh: 她说喜欢学校，就是英语有点难。}
      - {en: She loves it., zh: 她很喜欢。}
      - {en: She misses her old friends., zh: 她想念以前的朋友。}
      - She doesn't say much.
      - Some mornings she doesn't want to go.
      - "She was nervous at first, but she's settling in."
      - "Happy, but tired."
    wrong: [She is eight years old., I went to school in China., The chairs are small.]
    reply: {en: "Well, the first month is a big change for any child.", zh: 是啊，头一个月对哪个孩子来说变化都很大。}

  - id: progress
    goal: {en: Ask how she is doing in class., zh: 问问她在班上学得怎么样。}
    lines:
      A2: {en: "I have her books here. What would you like to know?", zh: 她的作业本都在这儿。您想了解什么？}
      B1: {en: "I've got all her work here. What would you like to know about it?", zh: 她的作业都在这儿。您想了解哪方面？}
    starter: How is she doing ...
    examples:
      - {en: "How is she doing in class?", zh: 她在班上表现怎么样？}
      - {en: "Is her English getting better?", zh: 她的英语有进步吗？}
      - {en: "Can she keep up with the others?", zh: 她跟得上其他同学吗？}
      - "How are her marks?"
      - "What is she good at?"
      - I'd like to know about her maths.
      - "Does she understand the lessons?"
    wrong: [She has a lot of books., "Where is the car park?", I work in an office.]
    reply: {en: "She's ahead in maths, and her English improves every week.", zh: 她数学领先，英语也每周都在进步。}

  - id: alone
    goal: {en: Suggest why she plays alone., zh: 说说她可能为什么独自玩。}
    lines:
      A2: {en: "One thing worries me. She plays alone at break time. Why, do you think?", zh: 有件事我有点担心。她课间总是一个人玩。您觉得是为什么？}
      B1: {en: "There's one thing I've noticed. She spends most break times on her own. Do you have any idea why?", zh: 我注意到一件事。她课间大多一个人待着。您知道是为什么吗？}
    starter: I think she's ...
    examples:
      - {en: I think she's afraid of making mistakes in English., zh: 我想她是怕说错英语。}
      - {en: She's shy., zh: 她比较害羞。}
      - {en: Maybe she doesn't know the games., zh: 也许她不会玩那些游戏。}
      - The other children speak too fast for her.
      - She always needs time to make friends.
      - I had no idea. Perhaps someone was unkind.
      - She likes being on her own.
    wrong: [Break time is at ten., She has lunch at school., Her maths is good.]
    reply: {en: That helps me understand her., zh: 这样我就更了解她了。}

  - id: interests
    goal: {en: Say what Mia enjoys., zh: 说说米娅喜欢什么。}
    lines:
      A2: {en: "I'd like to find her a friend. What does she love doing?", zh: 我想帮她找个朋友。她喜欢做什么？}
      B1: {en: "I'd like to pair her with someone similar. What's she really keen on?", zh: 我想给她找个合得来的伙伴。她特别喜欢什么？}
    starter: She's really into ...
    examples:
      - {en: She's really into drawing., zh: 她特别喜欢画画。}
      - {en: Football., zh: 足球。}
      - {en: "She loves animals, especially cats.", zh: 她喜欢动物，尤其是猫。}
      - She plays the piano every day.
      - Building things with blocks.
      - Dancing and singing.
      - She reads all the time.
    wrong: [I enjoy cooking., She hates carrots., She's quite tall.]
    reply: {en: I know just the child to sit next to her., zh: 我知道该让谁坐她旁边了。}

  - id: plan
    goal: {en: Suggest something you can do to help., zh: 提一个你能帮上忙的办法。}
    lines:
      A2: {en: "That's my part. What could you do at home?", zh: 这是我能做的。您在家可以做些什么？}
      B1: {en: "So that's my side of it. What could you try outside school?", zh: 学校这边就这么办。校外您可以试试什么？}
    starter: We could invite ...
    examples:
      - {en: We could invite a classmate to our home., zh: 我们可以请同学来家里玩。}
      - {en: I'll read English stories with her., zh: 我会陪她读英文故事。}
      - {en: She could join a club., zh: 她可以参加一个兴趣班。}
      - Take her to the playground more.
      - I'll talk to her about it tonight.
      - I can get to know the other parents.
      - We'll practise how to ask to join a game.
    wrong: [You should give her more homework., Our home is near here., She's good at maths., "What do you suggest?"]
    reply: {en: Small steps like that really add up., zh: 这样一小步一小步，积累起来很管用。}

events:
  - id: jumper
    after: progress
    chance: 0.6
    goal: {en: Explain why she wears so many clothes., zh: 解释她为什么穿那么多。}
    lines:
      A2: {en: "By the way, she wears three jumpers, even for sport. Is there a reason?", zh: 对了，她连上体育课都穿三件毛衣。有什么原因吗？}
      B1: {en: "By the way, she won't take off her three jumpers, even in sports lessons. Is there a reason?", zh: 对了，她连上体育课都不肯脱那三件毛衣。有什么原因吗？}
    starter: Her grandmother thinks ...
    examples:
      - {en: Her grandmother thinks she'll catch a cold., zh: 她奶奶怕她着凉。}
      - {en: I told her to keep warm., zh: 是我让她注意保暖的。}
      - {en: It's much colder here than at home., zh: 这儿比老家冷多了。}
      - "In China, we dress children very warmly."
      - She gets cold easily.
      - Maybe she doesn't know she can take them off.
      - They're her favourites.
    wrong: [She likes sport., She walks to school., School starts at nine.]
    reply: {en: "I see, I'll just make sure she isn't too hot.", zh: 明白了，我会留意别让她热着。}

answers:
  - questions: ["What do you suggest?", "What should I do?", "Do you have any advice?"]
    answer: {en: Anything that lets her meet other children would help., zh: 只要能让她多接触别的孩子，都会有帮助。}
  - questions: ["Why is there so little homework?", "How much homework is there?", "Can you give her more homework?"]
    answer: {en: "At this age, it's just fifteen minutes of reading a day.", zh: 这个年纪，每天只要阅读十五分钟。}
  - questions: ["Should we speak English at home?", "Is it OK to speak Chinese at home?", "Should we stop speaking Chinese?"]
    answer: {en: Please keep your own language. It helps her English too., zh: 请继续说母语，这对她的英语也有帮助。}
  - questions: ["Is she being bullied?", "Are the other children kind to her?", "Is anyone unkind to her?"]
    answer: {en: "I've seen nothing like that, and I'm watching closely.", zh: 我没发现有人欺负她，也一直在留意。}
  - questions: ["What's your name?", "What should I call you?", "Are you Mia's teacher?"]
    answer: {en: "I'm Mr Ellis, her class teacher.", zh: 我是她的班主任埃利斯。}
  - questions: ["How can I contact you?", "Can I email you?", "Can we meet again?"]
    answer: {en: "Email me any time, or catch me at the gate.", zh: 随时发邮件，或者在校门口找我。}
  - questions: ["Does she eat her lunch?", "Is she eating well?", "What does she have for lunch?"]
    answer: {en: She eats everything except the peas., zh: 除了豌豆，她什么都吃。}
  - questions: ["Is she top of the class?", "What is her rank?", "Are there any exams?"]
    answer: {en: We don't rank or test them at this age., zh: 这个年纪我们不排名，也不考试。}

departures:
  - kind: leaving
    reply: {en: Of course. We can finish another day., zh: 没问题，我们改天再聊。}
  - kind: complaint
    reply: {en: "I'm sorry you feel that way, and I'm glad you told me.", zh: 让您有这种感觉我很抱歉，也谢谢您告诉我。}
  - kind: question_back
    reply: {en: "Me? I think she just needs time and one good friend.", zh: 我吗？我觉得她只是需要时间，还有一个好朋友。}
  - kind: refusal
    reply: {en: "That's all right, we can leave that.", zh: 没关系，这个可以不谈。}
  - kind: remark
    examples: [I'm so worried about her., I feel bad about moving her., I'm afraid she's unhappy.]
    reply: {en: "Try not to worry. She's a lovely girl, and she'll get there.", zh: 别担心。她是个可爱的孩子，会好起来的。}

closing: {en: Thank you for coming. Let's talk again in a month., zh: 谢谢您来。我们一个月后再聊。}

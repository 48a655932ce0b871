scene_id: wedding_toast
title: {en: Giving a wedding toast, zh: 在婚礼上致祝酒词}
level: C1
minutes: 8
setting: {en: "Your old friend Mei is marrying Tom. The host calls on you for a toast, and prompts you along. Invent your memories.", zh: 老朋友梅和汤姆结婚。司仪请你致祝酒词，并在一旁引导。回忆随意编。}
roles:
  agent:
    name: {en: Wedding host, zh: 婚礼司仪}
    persona: A beaming showman who rescues nervous speakers.
    voice: male
  user: {en: The bride's friend, zh: 新娘的朋友}
vocabulary:
  must: {bride: 新娘, groom: 新郎, toast: 祝酒, raise a glass: 举杯}
  bonus: {newlyweds: 新婚夫妇, anecdote: 趣事, bring out the best in: 激发最好的一面}
grammar: [tense, agreement, preposition]
patterns: [I'll never forget the time ..., "For those who don't know me, ...", "Whatever life throws at you, ..."]

stages:
  - id: connection
    goal: {en: Say how you know the bride., zh: 说明你和新娘是怎么认识的。}
    lines:
      B2: {en: "Quiet, please, for our next speaker! How do you know the bride?", zh: 请安静，有请下一位！你和新娘是怎么认识的？}
      C1: {en: "Ladies and gentlemen, the one speaker the bride has been dreading! Tell us, how far back do you two go?", zh: 各位来宾，新娘最怕的那位登场了！说说，你们的交情有多久了？}
    starter: "For those who don't know me, ..."
    examples:
      - {en: "For those who don't know me, I shared a room with Mei at university.", zh: 向不认识我的各位介绍一下，我是梅的大学室友。}
      - {en: We grew up together., zh: 我们一起长大。}
      - {en: I'm her oldest friend., zh: 我是她最老的朋友。}
      - We met at work ten years ago.
      - Mei and I go back to primary school.
      - We were neighbours.
      - I've had the privilege of being her classmate.
    wrong: [The flowers are lovely., "Is this microphone on?", She looks beautiful.]
    reply: {en: So you know all her secrets., zh: 那她的秘密你全知道了。}

  - id: memory
    goal: {en: Share one memory of Mei., zh: 分享一段关于梅的回忆。}
    lines:
      B2: {en: "We all want a story. What's your favourite memory of her?", zh: 大家都想听故事。你最喜欢哪段关于她的回忆？}
      C1: {en: "The room demands an anecdote, preferably one fit for her grandmother. What springs to mind?", zh: 全场都等着听趣事，最好是她奶奶也能听的。你想到了哪件？}
    starter: I'll never forget the time ...
    examples:
      - {en: I'll never forget the time she crossed the city in the snow to bring me soup., zh: 我永远忘不了她冒雪穿过全城给我送汤。}
      - {en: She once set fire to our noodles., zh: 她有一回把面条煮着了火。}
      - {en: "We got lost on a mountain, and she sang all night.", zh: 我们在山里迷了路，她唱了一整夜。}
      - She stayed up to help me pass my exams.
      - One summer we took the wrong train together.
      - She rescued a kitten and hid it in our room.
      - "On our first day, she lent me her umbrella."
    wrong: [I can't think of anything., Stories are important., The cake looks good.]
    reply: {en: The bride is hiding behind her napkin., zh: 新娘躲到餐巾后面去了。}

  - id: couple
    goal: {en: Say why they suit each other., zh: 说说他们为什么般配。}
    lines:
      B2: {en: "And then Tom came along. Why are they right for each other?", zh: 后来汤姆出现了。他们为什么合适？}
      C1: {en: "And then along came Tom, against all the odds. What makes the two of them work?", zh: 后来汤姆居然脱颖而出。他们俩为什么合得来？}
    starter: What strikes me most is ...
    examples:
      - {en: What strikes me most is how they bring out the best in each other., zh: 最打动我的是，他们让彼此变得更好。}
      - {en: He makes her laugh., zh: 他能逗她笑。}
      - {en: She's the storm and he's the calm., zh: 她风风火火，他沉稳安静。}
      - They share the same values.
      - They're best friends above all.
      - I've never seen her so happy as with him.
      - He loves cooking and she loves eating.
    wrong: [Tom is an engineer., They booked this hotel., They have nothing in common and it won't last.]
    reply: {en: "Could somebody pass the groom a tissue?", zh: 谁给新郎递张纸巾？}

  - id: advice
    goal: {en: Give the couple a piece of advice., zh: 给新人一条忠告。}
    lines:
      B2: {en: "Do you have any advice for married life?", zh: 对婚后生活，你有什么忠告？}
      C1: {en: "They have some sixty years to get through. Any pearls of wisdom?", zh: 他们还有六十来年要过。有什么金玉良言？}
    starter: "Whatever life throws at you, ..."
    examples:
      - {en: "Whatever life throws at you, face it as a team.", zh: 无论生活带来什么，都要并肩面对。}
      - {en: Never go to bed angry., zh: 别带着气过夜。}
      - {en: "Tom, just agree with her.", zh: 汤姆，听她的就对了。}
      - Keep making each other laugh.
      - Don't take each other for granted.
      - Buy a dishwasher.
      - Listen more than you talk.
    wrong: [I have no advice., Sixty years is long., My cousin got married too.]
    reply: {en: I hope you're both taking notes., zh: 希望二位都记下了。}

  - id: toast
    goal: {en: Invite everyone to drink to the couple., zh: 请大家为新人举杯。}
    lines:
      B2: {en: "Everyone's glass is full. Will you give the toast?", zh: 大家的酒都满上了。请你来祝酒吧？}
      C1: {en: "The glasses are charged and the bubbles won't wait. Will you do the honours?", zh: 酒已斟满，气泡可不等人。有请你来？}
    starter: Please join me in ...
    examples:
      - {en: Please join me in raising a glass to Mei and Tom., zh: 请和我一起为梅和汤姆举杯。}
      - {en: To the bride and groom!, zh: 敬新娘新郎！}
      - {en: Here's to a lifetime of happiness., zh: 祝一生幸福，干杯。}
      - I'd like to propose a toast to the newlyweds.
      - "Ladies and gentlemen, the happy couple!"
      - Let's drink to their future.
      - Cheers to you both!
    wrong: ["That's all, goodbye.", My glass is empty., "When is dinner?"]
    reply: {en: To Mei and Tom!, zh: 敬梅和汤姆！}

events:
  - id: dodge
    after: memory
    chance: 0.6
    goal: {en: Gracefully refuse to discuss her former boyfriends., zh: 得体地拒绝谈她的前男友。}
    lines:
      B2: {en: "Someone at table six wants to hear about her old boyfriends! Will you tell us?", zh: 六号桌有人想听她前男友的事！你讲吗？}
      C1: {en: "Table six, who have been enjoying the wine, are calling for the ex-boyfriends! Will you oblige?", zh: 喝得正高兴的六号桌嚷着要听前男友的事！你满足他们吗？}
    starter: I'm afraid that ...
    examples:
      - {en: I'm afraid that my lips are sealed., zh: 恐怕我得守口如瓶。}
      - {en: Nice try., zh: 想得美。}
      - {en: Tonight is about Tom., zh: 今晚的主角是汤姆。}
      - Some stories are best left untold.
      - My memory has suddenly failed me.
      - "No comment, I value my life."
      - She's paid me far too well to answer that.
    wrong: [Her last boyfriend was richer., "Sure, there were five.", Table six has more wine.]
    reply: {en: Spoken like a true friend., zh: 这才是真朋友。}

answers:
  - questions: ["How long should I speak?", "How much time do I have?", "Should I keep it short?"]
    answer: {en: "Three minutes, or until the soup arrives.", zh: 三分钟，或者讲到上汤为止。}
  - questions: ["Can everyone hear me?", "Is this on?", "Is the microphone working?"]
    answer: {en: They can hear you in the car park., zh: 停车场都听得见。}
  - questions: ["Can I use notes?", "May I read it?", "Can I look at my phone?"]
    answer: {en: "Of course, but do look up now and then.", zh: 当然，不过偶尔抬抬头。}
  - questions: ["How did they meet?", "Where did Tom meet her?", "How long have they been together?"]
    answer: {en: "In a broken lift, four years ago.", zh: 四年前，在一部坏掉的电梯里。}
  - questions: ["Can I toast with tea?", "Must it be wine?", "Is juice all right?"]
    answer: {en: Anything in a glass will do., zh: 杯子里是什么都行。}
  - questions: ["Who speaks next?", "Am I the last?", "Is there another speech?"]
    answer: {en: "Only her father, who has eleven pages.", zh: 只剩她父亲了，他写了十一页。}

departures:
  - kind: leaving
    reply: {en: "A round of applause, everyone, for brevity!", zh: 大家为言简意赅鼓掌！}
  - kind: complaint
    reply: {en: "Forgive me, the floor is all yours.", zh: 抱歉，舞台交给你。}
  - kind: question_back
    reply: {en: I'm only here for the cake., zh: 我只是来吃蛋糕的。}
  - kind: remark
    examples: [I'm so nervous., I think I'm going to cry., My mind has gone blank.]
    reply: {en: "Take a breath, you're among friends.", zh: 深呼吸，这儿都是朋友。}

closing: {en: Not a dry eye in the house. Beautifully done!, zh: 全场都感动落泪了。讲得真好！}

scene_id: house_guest
title: {en: A guest who will not leave, zh: 赖着不走的客人}
level: B2
minutes: 8
setting: {en: A friend came to stay for three nights. That was a month ago., zh: 朋友说来住三晚。那是一个月前的事了。}
roles:
  agent:
    name: {en: House guest, zh: 借住的朋友}
    persona: Cheerful and blind to hints.
    voice: british
  user: {en: The host, zh: 主人}
vocabulary:
  must: {move out: 搬走, space: 空间, habit: 习惯, personal: 针对个人的}
  bonus: {outstay: 住得过久, chip in: 分摊, for good: 永久地}
grammar: [verb_form, preposition, agreement]
patterns: [It bothers me when ..., Have you thought of ..., "It's nothing personal, ..."]

stages:
  - id: raise
    goal: {en: Say that it is time for her to move out., zh: 说她该搬走了。}
    lines:
      B2: {en: "I've rearranged your kitchen! You wanted a word?", zh: 我把你的厨房重新布置了！你有话要说？}
      C1: {en: "I feel so at home that I've had my post sent here! Was there something?", zh: 我住得太自在，把信都转寄到这儿了！有事吗？}
    starter: I think it's time ...
    examples:
      - {en: I think it's time you found your own place., zh: 我想你该自己找住处了。}
      - {en: I need you to move out., zh: 我需要你搬走。}
      - {en: You can't stay any longer., zh: 你不能再住了。}
      - I'd like my flat back.
      - "It's been a month, and you need to leave."
      - This can't go on for ever.
      - Please look for somewhere else.
    wrong: [Stay as long as you like., The kitchen looks nice., "Any post for me?"]
    reply: {en: "Oh, I didn't see that coming.", zh: 哦，真没想到。}

  - id: habit
    goal: {en: Name one habit that bothers you., zh: 说出一个让你困扰的习惯。}
    lines:
      B2: {en: "Have I been difficult? Tell me one thing that I do wrong.", zh: 我很难相处吗？说说我哪儿做得不好。}
      C1: {en: "I thought I was the model guest. What have I done?", zh: 我还以为自己是模范客人。我做什么了？}
    starter: It bothers me when ...
    examples:
      - {en: It bothers me when you leave dishes in the sink., zh: 你把碗留在水池里让我很烦。}
      - {en: You sing at midnight., zh: 你半夜唱歌。}
      - {en: The long showers., zh: 洗澡太久。}
      - You keep eating my food.
      - Your things are everywhere.
      - You never lock the door.
      - You borrow my clothes without asking.
    wrong: [You're perfect., The flat is old., I work in town.]
    reply: {en: Nobody has ever told me that., zh: 从没人跟我说过。}

  - id: friends
    goal: {en: Say that you still value her friendship., zh: 表示你仍珍惜这份友情。}
    lines:
      B2: {en: "So you don't like me any more?", zh: 所以你不喜欢我了？}
      C1: {en: "Is this the end of a beautiful friendship?", zh: 美好的友谊就此结束了？}
    starter: "It's nothing personal, ..."
    examples:
      - {en: "It's nothing personal, you're still my dear friend.", zh: 不是针对你，你还是我的好朋友。}
      - {en: Of course I like you., zh: 我当然喜欢你。}
      - {en: I want us to stay friends., zh: 我希望我们还是朋友。}
      - Our friendship matters to me.
      - "I love you, I just need space."
      - "Don't be silly, we're friends for life."
      - You mean a lot to me.
    wrong: [I can't stand you., "Yes, it's over.", The sofa is new.]
    reply: {en: That's a relief., zh: 那我就放心了。}

  - id: where
    goal: {en: Suggest somewhere that she could stay., zh: 建议一个她可以住的地方。}
    lines:
      B2: {en: "But where would I go?", zh: 可我能去哪儿？}
      C1: {en: "Where is a person of my limited means to go?", zh: 像我这样囊中羞涩的人能去哪儿？}
    starter: Have you thought of ...
    examples:
      - {en: "Have you thought of renting a room in a shared flat?", zh: 想过合租一间房吗？}
      - {en: Try your sister's., zh: 去你姐那儿试试。}
      - {en: There's a cheap hostel nearby., zh: 附近有家便宜的青旅。}
      - My colleague has a spare room.
      - You could go back to your parents.
      - Look for a studio online.
      - "A guesthouse, for now."
    wrong: [I have no idea., Stay here., Rents vary.]
    reply: {en: I suppose I could look into it., zh: 我可以去问问。}

  - id: deadline
    goal: {en: Give her a date to leave by., zh: 给她一个搬走的期限。}
    lines:
      B2: {en: "How long have I got?", zh: 我还有多久？}
      C1: {en: "And when does the axe fall?", zh: 那最后期限是哪天？}
    starter: I'd like you ...
    examples:
      - {en: I'd like you to be out by Sunday., zh: 我希望你周日前搬走。}
      - {en: Two weeks., zh: 两周。}
      - {en: Until the end of the month., zh: 到月底。}
      - Let's say next Friday.
      - You can have ten more days.
      - "By the weekend, please."
      - "Tomorrow, ideally."
    wrong: [There's no hurry., You came last month., You have two bags.]
    reply: {en: I'll start hunting for my socks., zh: 我这就开始找我的袜子。}

events:
  - id: bargain
    after: friends
    chance: 0.6
    goal: {en: Turn down her offer., zh: 拒绝她的提议。}
    lines:
      B2: {en: "What if I cooked every night? Could I stay until summer?", zh: 要是我每晚做饭呢？能住到夏天吗？}
      C1: {en: "Suppose I threw in dinner every night. Would that buy me until summer?", zh: 假如我包了每天的晚饭，能换来住到夏天吗？}
    starter: "It's tempting, but ..."
    examples:
      - {en: "It's tempting, but the answer is still no.", zh: 很诱人，但还是不行。}
      - {en: "Sorry, no.", zh: 抱歉，不行。}
      - {en: My mind is made up., zh: 我已经决定了。}
      - I need to live alone.
      - That wouldn't work for me.
      - Summer is much too long.
      - Not even for your cooking.
    wrong: ["All right, stay.", It's a deal., I like summer.]
    reply: {en: "You've eaten my cooking, of course.", zh: 也是，你尝过我的手艺。}

answers:
  - questions: ["Have you looked?", "Seen any flats?", "Are you searching?"]
    answer: {en: I glanced at one advert., zh: 我瞄过一则广告。}
  - questions: ["Can you afford rent?", "Do you have money?", "Are you working?", "Have you found a job?"]
    answer: {en: I started a job last week., zh: 我上周开始上班了。}
  - questions: ["Where are my cups?", "Where's the kettle?", "What did you move?"]
    answer: {en: Everything is in alphabetical order now., zh: 现在都按字母顺序摆了。}
  - questions: ["Do you have my key?", "Where's the spare key?", "Can I have my key?"]
    answer: {en: It's safe in my coat., zh: 好好地在我外套里。}
  - questions: ["Need help packing?", "How much stuff is there?", "Shall I carry things?"]
    answer: {en: It's only two bags and a harp., zh: 就两个包和一架竖琴。}
  - questions: ["What about your old flat?", "Why did you leave?", "Can you go back?"]
    answer: {en: The landlord sold it., zh: 房东把它卖了。}

departures:
  - kind: leaving
    reply: {en: I'll be here when you get back!, zh: 你回来时我还在！}
  - kind: complaint
    reply: {en: "Sorry, I can be a bit much.", zh: 抱歉，我有时是挺过分。}
  - kind: question_back
    reply: {en: I've been having a marvellous time., zh: 我住得可开心了。}
  - kind: remark
    examples: [I feel terrible., This is awkward., I hate saying this.]
    reply: {en: Better said than bottled up., zh: 说出来总比憋着好。}

closing: {en: You must come and stay with me. Three nights at most., zh: 以后一定来我家住。最多三晚。}

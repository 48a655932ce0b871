scene_id: found_wallet
title: {en: Talking through a moral dilemma, zh: 探讨道德两难}
level: C1
minutes: 8
setting: {en: "On a long walk, a friend who studies philosophy tests your principles.", zh: 散步时，学哲学的朋友来考验你的原则。}
roles:
  agent:
    name: {en: Philosopher, zh: 学哲学的朋友}
    persona: Playful; changes one detail and asks again.
    voice: male
  user: {en: His walking companion, zh: 同行的朋友}
vocabulary:
  must: {principle: 原则, conscience: 良心, justify: 证明合理, exception: 例外}
  bonus: {white lie: 善意的谎言, grey area: 灰色地带, hypothetical: 假设的}
grammar: [tense, verb_form, word_order]
patterns: [What would you do if ..., I'd make an exception ..., "As a matter of principle, ..."]

stages:
  - id: wallet
    goal: {en: Say what you would do with the wallet., zh: 说你会怎么处理钱包。}
    lines:
      B2: {en: "You find a full wallet, and nobody sees. What do you do?", zh: 你捡到一个装满钱的钱包，没人看见。怎么办？}
      C1: {en: "A bulging wallet, an empty street and no cameras. What becomes of it?", zh: 鼓鼓的钱包，空无一人的街，没有摄像头。它会怎样？}
    starter: I'd like to think ...
    examples:
      - {en: I'd like to think I'd hand it in., zh: 我想我会上交。}
      - {en: Return it., zh: 还回去。}
      - {en: "Honestly, I might keep it.", zh: 说实话，我也许会留下。}
      - I'd track down the owner.
      - I'd take it to the police.
      - I'd leave it where it was.
      - I would look for an ID and call.
    wrong: [My wallet is brown., Cameras are everywhere., I pay by phone.]
    reply: {en: "Easily said, with no wallet in sight.", zh: 钱包不在眼前，说着当然容易。}

  - id: why
    goal: {en: Give a reason for being honest., zh: 说一个应该诚实的理由。}
    lines:
      B2: {en: "Why should anyone be honest when nobody is watching?", zh: 没人看着，为什么还要诚实？}
      C1: {en: "If there's no chance of being caught, what's the case for honesty?", zh: 既然不可能被发现，诚实的理由何在？}
    starter: "As a matter of principle, ..."
    examples:
      - {en: "As a matter of principle, I treat others as I'd want to be treated.", zh: 我的原则是推己及人。}
      - {en: You'd feel guilty., zh: 你会内疚。}
      - {en: Society runs on trust., zh: 社会靠信任运转。}
      - You have to live with your conscience.
      - Someone still gets hurt.
      - It's a question of self-respect.
      - Because I would know.
    wrong: [Nobody is watching., It's a long walk., Honesty is a noun.]
    reply: {en: Several dead Greeks would applaud., zh: 好几位古希腊人会为你鼓掌。}

  - id: lie
    goal: {en: Give an example of an acceptable lie., zh: 举一个可以接受的谎言。}
    lines:
      B2: {en: "When is it all right to lie?", zh: 什么时候可以撒谎？}
      C1: {en: Now find me a lie that you could defend with a straight face., zh: 现在给我找一个你能理直气壮辩护的谎言。}
    starter: I'd make an exception ...
    examples:
      - {en: I'd make an exception for praising a friend's awful cooking., zh: 夸朋友难吃的菜可以算例外。}
      - {en: To save a life., zh: 为了救人。}
      - {en: Hiding a surprise party., zh: 隐瞒惊喜派对。}
      - Telling Grandma you love her present.
      - When the truth would only hurt.
      - A white lie to comfort a child.
      - Telling my parents I'm fine so they don't worry.
      - "Never, I don't think any lie is acceptable."
    wrong: [I lie on the sofa., The truth is a big topic., Ask someone else.]
    reply: {en: So the rule has a back door., zh: 看来规则有后门。}

  - id: depends
    goal: {en: Say what your decision would depend on., zh: 说明你的决定取决于什么。}
    lines:
      B2: {en: "Your friend cheats in an exam. What decides whether you report it?", zh: 朋友考试作弊。你举不举报，取决于什么？}
      C1: {en: "Your closest friend cheats in an exam. What would tip you towards reporting it?", zh: 你最好的朋友考试作弊。什么会促使你举报？}
    starter: It would hinge on ...
    examples:
      - {en: It would hinge on whether anyone else was harmed., zh: 这要看有没有别人受害。}
      - {en: How serious the exam was., zh: 看考试有多重要。}
      - {en: Whether it was the first time., zh: 看是不是第一次。}
      - It depends on why he did it.
      - "If she were training as a doctor, I'd speak up."
      - Whether he was sorry.
      - The consequences for other students.
    wrong: [Exams are stressful., I passed mine., My friend is tall.]
    reply: {en: Welcome to the grey area., zh: 欢迎来到灰色地带。}

  - id: his_turn
    goal: {en: Put a dilemma to him., zh: 给他出一道两难题。}
    lines:
      B2: {en: "Your turn. Can you ask me something difficult?", zh: 轮到你了。能问我个难题吗？}
      C1: {en: "It's only fair that I squirm too. What's your dilemma for me?", zh: 也该让我为难一下。你给我出什么题？}
    starter: What would you do if ...
    examples:
      - {en: "What would you do if your brother committed a crime?", zh: 要是你哥哥犯了罪，你会怎么做？}
      - {en: "Would you steal to feed a child?", zh: 你会为了喂饱孩子去偷吗？}
      - {en: "Truth or loyalty?", zh: 要真相还是要忠诚？}
      - "Would you lie to protect me?"
      - "Suppose you could save only one friend, who would it be?"
      - "Would you betray a friend for a fortune?"
      - "Is it ever right to break a promise?"
    wrong: [I can't think of one., "What time is it?", My feet hurt.]
    reply: {en: "Ouch, I'll need another mile for that.", zh: 哎哟，这我得再走一英里才答得出。}

events:
  - id: unfair
    after: lie
    chance: 0.6
    goal: {en: Object that his example is unrealistic., zh: 指出他的例子不现实。}
    lines:
      B2: {en: "What if one lie saved a million people on Mars? Is that a fair test?", zh: 要是一句谎话能救火星上一百万人呢？这样考你公平吗？}
      C1: {en: "Suppose one small fib would save a million Martians. A fair test, surely?", zh: 假设一句小谎能救一百万火星人。这样考你总算公平吧？}
    starter: That's far too ...
    examples:
      - {en: That's far too far-fetched to prove anything., zh: 这太离谱，什么也证明不了。}
      - {en: That would never happen., zh: 这根本不会发生。}
      - {en: Be realistic., zh: 现实一点。}
      - Real life isn't like that.
      - What an absurd example.
      - "No, you've rigged the question."
      - Extreme cases tell us very little.
    wrong: ["Yes, perfectly fair.", I like space., Good example.]
    reply: {en: My tutor says the same., zh: 我导师也这么说。}

answers:
  - questions: ["Is there a right answer?", "What's the answer?", "Am I right?"]
    answer: {en: "If there were, I'd be unemployed.", zh: 要是有，我就失业了。}
  - questions: ["How much is in it?", "Is it a lot?", "How much money?"]
    answer: {en: About a month's wages., zh: 大约一个月工资。}
  - questions: ["Whose is it?", "Is there an ID?", "Is the owner rich?"]
    answer: {en: "There's a name, and nothing more.", zh: 只有一个名字。}
  - questions: ["Why philosophy?", "What do you study?", "What's your subject?"]
    answer: {en: "Ethics, because I couldn't stop asking why.", zh: 伦理学，因为我总爱问为什么。}
  - questions: ["How far is it?", "Are we nearly there?", "When do we stop?"]
    answer: {en: Two miles to the cafe., zh: 离咖啡馆还有两英里。}
  - questions: ["Are you judging me?", "Is this a test?", "Why ask me?"]
    answer: {en: I'm only curious how you think., zh: 我只是好奇你怎么想。}

departures:
  - kind: leaving
    reply: {en: "Escape is one solution, certainly.", zh: 逃跑当然也是一种解法。}
  - kind: complaint
    reply: {en: They poisoned Socrates for less., zh: 苏格拉底还没我烦人呢。}
  - kind: question_back
    reply: {en: "I only ask, which is much safer.", zh: 我只提问，这安全多了。}
  - kind: remark
    examples: [It's complicated., That's a hard one., It's not black and white.]
    reply: {en: "Good, then we're getting somewhere.", zh: 好，那就有进展了。}

closing: {en: You think better than half my seminar. Lunch is on me., zh: 我们研讨班一半的人都不如你会思考。午饭我请。}

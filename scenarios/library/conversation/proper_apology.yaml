scene_id: proper_apology
title: {en: Apologising properly, zh: 诚恳地道歉}
level: B2
minutes: 8
setting: {en: Your friend told you in confidence that he had lost his job. You let it slip at a party., zh: 朋友私下告诉你他失业了，你却在聚会上说漏了嘴。}
roles:
  agent:
    name: {en: Hurt friend, zh: 受伤的朋友}
    persona: Quiet and hurt; allergic to excuses.
    voice: male
  user: {en: The one at fault, zh: 犯错的人}
vocabulary:
  must: {apologise: 道歉, excuse: 借口, trust: 信任, make up for: 弥补}
  bonus: {let slip: 说漏嘴, betray: 辜负, in confidence: 私下地}
grammar: [tense, verb_form, negation]
patterns: ["There's no excuse, ...", You must have felt ..., "To make up for it, ..."]

stages:
  - id: sorry
    goal: {en: Apologise to him., zh: 向他道歉。}
    lines:
      B2: {en: "Three people have texted me about my job. Do you have something to say?", zh: 三个人发消息问我工作的事。你有话要说吗？}
      C1: {en: "My private news seems to be doing the rounds. Anything you'd like to say?", zh: 我的私事好像传开了。你有什么想说的？}
    starter: I owe you ...
    examples:
      - {en: I owe you an apology for telling them., zh: 我把事说了出去，该向你道歉。}
      - {en: I'm so sorry., zh: 真对不起。}
      - {en: I apologise for sharing your secret., zh: 泄露了你的秘密，我道歉。}
      - "It was me, and I'm truly sorry."
      - Please forgive me.
      - "Sorry, I let it slip."
      - I feel terrible about what I did.
      - "I'm really sorry, this is all my fault."
    wrong: [It wasn't me., You're overreacting., The party was fun.]
    reply: {en: "Well, at least you admit it.", zh: 至少你承认了。}

  - id: own
    goal: {en: Take the blame without excuses., zh: 承担责任，不找借口。}
    lines:
      B2: {en: "I suppose you'll say that somebody made you tell?", zh: 你大概要说是别人逼你说的吧？}
      C1: {en: "Is this where you tell me it was dragged out of you?", zh: 接下来你要说是被人套出来的吧？}
    starter: "There's no excuse, ..."
    examples:
      - {en: "There's no excuse, it was entirely my fault.", zh: 没有借口，全是我的错。}
      - {en: I should have kept quiet., zh: 我本该闭嘴的。}
      - {en: Blame me alone., zh: 只怪我。}
      - Nobody made me do it.
      - I take full responsibility.
      - "No, it was my mistake."
      - "I was careless, and that's on me."
    wrong: [They kept asking me., It was the wine's fault., You shouldn't have told me.]
    reply: {en: I was expecting an excuse., zh: 我还以为你会找借口。}

  - id: impact
    goal: {en: Say how it must have felt for him., zh: 说出他一定是什么感受。}
    lines:
      B2: {en: "Do you understand what it was like for me?", zh: 你知道我当时是什么感受吗？}
      C1: {en: "Have you any idea what that did to me?", zh: 你知道这对我意味着什么吗？}
    starter: You must have felt ...
    examples:
      - {en: You must have felt completely betrayed., zh: 你一定觉得被彻底辜负了。}
      - {en: It was humiliating for you., zh: 这让你很难堪。}
      - {en: "You trusted me, and I hurt you.", zh: 你信任我，我却伤了你。}
      - You must be furious.
      - I embarrassed you in front of everyone.
      - It must have been awful.
      - You felt let down.
    wrong: [I slept badly., It's no big deal., Jobs are hard to find.]
    reply: {en: "Yes, that's about it.", zh: 对，就是这样。}

  - id: repair
    goal: {en: Offer to put things right., zh: 提出补救办法。}
    lines:
      B2: {en: "So what are you going to do about it?", zh: 那你打算怎么办？}
      C1: {en: "Words are cheap. How do you propose to put it right?", zh: 说说容易。你打算怎么补救？}
    starter: "To make up for it, ..."
    examples:
      - {en: "To make up for it, I'll ask them not to spread it.", zh: 为了弥补，我会请他们别外传。}
      - {en: Let me help you find work., zh: 让我帮你找工作。}
      - {en: I'll call everyone tonight., zh: 我今晚挨个打电话。}
      - I could go over your CV.
      - I'll tell them to leave you alone.
      - Let me buy you dinner.
      - I'll introduce you to my manager.
    wrong: [Nothing can be done., Just forget it., They already know.]
    reply: {en: That would be a start., zh: 这算个开始。}

  - id: promise
    goal: {en: Promise that it will not happen again., zh: 保证不会再犯。}
    lines:
      B2: {en: "How can I tell you anything again?", zh: 以后我还怎么跟你说心里话？}
      C1: {en: "Why should I ever confide in you again?", zh: 我凭什么再跟你交心？}
    starter: You have my word ...
    examples:
      - {en: You have my word that it won't happen again., zh: 我保证不会再有下次。}
      - {en: "Never again, I promise.", zh: 我保证绝不再犯。}
      - {en: I'll keep your secrets from now on., zh: 今后我一定保密。}
      - I'll earn back your trust.
      - I swear I'll keep my mouth shut.
      - I won't let you down again.
      - Next time it stays between us.
    wrong: [I'll probably do it again., Tell someone else., Everybody gossips.]
    reply: {en: I want to believe that., zh: 我愿意相信。}

events:
  - id: mother
    after: impact
    chance: 0.6
    goal: {en: Say whether you told anyone else., zh: 说明你有没有告诉别人。}
    lines:
      B2: {en: "Now my mother is ringing. Did you tell anyone outside that party?", zh: 我妈来电话了。聚会之外你还告诉别人了吗？}
      C1: {en: "And now my mother's calling. Did it go any further than that party?", zh: 我妈又打来了。除了聚会，你还往外说了吗？}
    starter: I swear I ...
    examples:
      - {en: I swear I told nobody else., zh: 我发誓没告诉别人。}
      - {en: Only the people there., zh: 只有在场的人。}
      - {en: I told my sister too., zh: 我还告诉了我姐。}
      - No one else.
      - "Yes, one colleague."
      - I haven't said a word since.
      - I mentioned it to my husband.
    wrong: [Your mother is kind., Your phone is loud., The party ended late.]
    reply: {en: I'd rather know where I stand., zh: 我宁愿心里有数。}

answers:
  - questions: ["Who texted you?", "Who knows?", "Who told you?"]
    answer: {en: "Sam first, then both his flatmates.", zh: 先是萨姆，然后是他两个室友。}
  - questions: ["Are you OK?", "How are you?", "How are you coping?"]
    answer: {en: I've had better weeks., zh: 这周不太好过。}
  - questions: ["Are we still friends?", "Do you hate me?", "Is it over?"]
    answer: {en: "I came, didn't I?", zh: 我不是来了吗？}
  - questions: ["Any interviews?", "Found a job?", "How's the search?"]
    answer: {en: "One interview, on Thursday.", zh: 周四有个面试。}
  - questions: ["Do your parents know?", "Have you told your family?", "Does your mother know?"]
    answer: {en: I haven't told them yet., zh: 我还没告诉他们。}
  - questions: ["What did they say?", "Were they rude?", "What did they write?"]
    answer: {en: "They pitied me, which was worse.", zh: 他们可怜我，这更难受。}

departures:
  - kind: leaving
    reply: {en: "Go, then, but this isn't finished.", zh: 那你走吧，但这事没完。}
  - kind: complaint
    reply: {en: "Maybe I'm harsh, but it hurt.", zh: 也许我话重，可我真的难受。}
  - kind: question_back
    reply: {en: I'm more tired than angry., zh: 与其说生气，不如说累。}
  - kind: remark
    examples: [You're overreacting., It's no big deal., Calm down.]
    reply: {en: Please don't tell me how to feel., zh: 别教我该有什么感受。}

closing: {en: "I need a few days, but thank you for saying it properly.", zh: 我需要几天时间，但谢谢你认真道歉。}

scene_id: health_rumour
title: {en: Questioning a rumour, zh: 质疑网上的传言}
level: C1
minutes: 8
setting: {en: "A neighbour has read that onions in your socks cure flu, and wants to tell everyone.", zh: 邻居看到“袜子里放洋葱能治流感”，想告诉所有人。}
roles:
  agent:
    name: {en: Neighbour, zh: 邻居}
    persona: "Kind, and believes whatever is forwarded to her."
    voice: female
  user: {en: A doubtful neighbour, zh: 心存怀疑的邻居}
vocabulary:
  must: {source: 来源, reliable: 可靠的, claim: 说法, coincidence: 巧合}
  bonus: {debunk: 辟谣, misleading: 误导的, sceptical: 怀疑的}
grammar: [word_order, tense, negation]
patterns: [Do you happen to know ..., A good rule of thumb is ..., Isn't it more likely that ...]

stages:
  - id: doubt
    goal: {en: Express doubt., zh: 表示怀疑。}
    lines:
      B2: {en: "Onions in your socks cure flu overnight! Isn't that amazing?", zh: 袜子里放洋葱，一夜治好流感！神奇吧？}
      C1: {en: "It turns out an onion in each sock sees off flu by morning! Who knew?", zh: 原来每只袜子放个洋葱，天亮流感就好！谁想得到？}
    starter: I'd take that ...
    examples:
      - {en: I'd take that with a pinch of salt., zh: 这话我可不敢全信。}
      - {en: I doubt it., zh: 我很怀疑。}
      - {en: That sounds too good to be true., zh: 好得不像真的。}
      - I'm rather sceptical.
      - I find that hard to believe.
      - "Are you sure that's true?"
      - It sounds like a myth.
    wrong: ["Amazing, I'll try it.", I knew it worked., Onions are cheap.]
    reply: {en: You young people doubt everything., zh: 你们年轻人什么都怀疑。}

  - id: source
    goal: {en: Ask where the claim comes from., zh: 问这个说法的来源。}
    lines:
      B2: {en: But it's been proved. I read it this morning!, zh: 可这是证实过的。我今早看到的！}
      C1: {en: "It's all been scientifically established, you know. I have it on excellent authority.", zh: 这都是有科学定论的。我的消息非常权威。}
    starter: Do you happen to know ...
    examples:
      - {en: "Do you happen to know who published it?", zh: 您知道是谁发布的吗？}
      - {en: "What's the source?", zh: 来源是什么？}
      - {en: "Where did you read it?", zh: 在哪儿看到的？}
      - "Who did the research?"
      - "Says who?"
      - "Is it from a reliable site?"
      - "Which study was that?"
    wrong: [Then it must be true., I read novels., "What time was it?"]
    reply: {en: A cousin forwarded it from somebody., zh: 一个表亲从别人那儿转来的。}

  - id: explain
    goal: {en: Give another explanation for his recovery., zh: 为他的康复给出另一种解释。}
    lines:
      B2: {en: "My husband tried it and was better in a week. How do you explain that?", zh: 我丈夫试了，一周就好了。你怎么解释？}
      C1: {en: "My husband tried it and was on his feet within a week. Explain that, if you can.", zh: 我丈夫试了，一周内就下床了。你倒解释解释。}
    starter: Isn't it more likely that ...
    examples:
      - {en: "Isn't it more likely that he would have recovered anyway?", zh: 会不会他本来也会好？}
      - {en: Coincidence., zh: 巧合。}
      - {en: Flu usually passes in a week., zh: 流感一般一周就好。}
      - It was probably the rest.
      - His immune system did the work.
      - It could be a placebo effect.
      - Maybe his medicine helped.
    wrong: [The onions cured him., He's a nice man., That proves it.]
    reply: {en: "He did stay in bed, I suppose.", zh: 他倒确实一直卧床休息。}

  - id: harm
    goal: {en: Say what harm sharing it could do., zh: 说明转发可能有什么害处。}
    lines:
      B2: {en: "Even if it's wrong, what's the harm in sharing it?", zh: 就算不对，转发又有什么害处？}
      C1: {en: "At worst it's a waste of an onion. Where's the harm in passing it on?", zh: 大不了浪费个洋葱。转一下有什么害处？}
    starter: The danger is that ...
    examples:
      - {en: The danger is that people might put off seeing a doctor., zh: 危险在于有人会耽误就医。}
      - {en: It gives false hope., zh: 它给人虚假的希望。}
      - {en: Someone could get much sicker., zh: 有人可能病得更重。}
      - They might stop taking their medicine.
      - It spreads misinformation.
      - People won't know what to trust.
      - Some may skip their vaccine.
    wrong: [There's no harm., Send it to everyone., Socks are cheap.]
    reply: {en: I hadn't looked at it that way., zh: 我没这么想过。}

  - id: check
    goal: {en: Suggest a way to check such claims., zh: 建议一种核实的办法。}
    lines:
      B2: {en: "So how can I tell what's true?", zh: 那我怎么分辨真假？}
      C1: {en: "How is a person supposed to sort the sense from the nonsense?", zh: 到底怎么才能分清真话和胡话？}
    starter: A good rule of thumb is ...
    examples:
      - {en: A good rule of thumb is to find the original source., zh: 一个好办法是找到原始出处。}
      - {en: Ask your doctor., zh: 问医生。}
      - {en: Look at an official health site., zh: 查官方健康网站。}
      - See whether serious newspapers report it.
      - Search for it before sharing.
      - Send it to me and we'll check.
      - Compare several sources.
    wrong: [Believe everything., Buy more onions., Nobody can tell.]
    reply: {en: I'll stick that on the fridge., zh: 我把这条贴冰箱上。}

events:
  - id: face
    after: explain
    chance: 0.6
    goal: {en: Reassure her that she is not foolish., zh: 安慰她，她并不傻。}
    lines:
      B2: {en: "You think I'm a silly old woman, don't you?", zh: 你觉得我是个傻老太太吧？}
      C1: {en: "I suppose you take me for a gullible old fool?", zh: 你大概当我是个好骗的老糊涂吧？}
    starter: "Not at all, ..."
    examples:
      - {en: "Not at all, anyone could be taken in.", zh: 哪儿的话，谁都可能上当。}
      - {en: I've fallen for these too., zh: 我也信过这种东西。}
      - {en: You were only trying to help., zh: 您只是想帮忙。}
      - Of course not.
      - These posts are designed to be convincing.
      - You're one of the sharpest people I know.
      - There's nothing foolish about caring.
    wrong: ["Yes, you're gullible.", You should know better., "How old are you?"]
    reply: {en: That's kind of you., zh: 你真体贴。}

answers:
  - questions: ["Have you tried it?", "Did you do it?", "Do you use onions?"]
    answer: {en: Only on my husband., zh: 只在我丈夫身上试过。}
  - questions: ["Have you shared it?", "Who did you send it to?", "Did you forward it?"]
    answer: {en: Only to three groups so far., zh: 目前只发了三个群。}
  - questions: ["How does it work?", "Why onions?", "What's the theory?"]
    answer: {en: "It draws out toxins, it says.", zh: 上面说能排毒。}
  - questions: ["How is your husband?", "Is he well?", "Is he better?"]
    answer: {en: "Quite well, if a little fragrant.", zh: 挺好，就是有点味儿。}
  - questions: ["Is it selling something?", "Is it an advert?", "Is there a link?"]
    answer: {en: There is a link to special socks., zh: 是有个卖特制袜子的链接。}
  - questions: ["Can I see it?", "Will you show me?", "What does it say?"]
    answer: {en: It's mostly exclamation marks., zh: 基本都是感叹号。}

departures:
  - kind: leaving
    reply: {en: "Take an onion with you, just in case.", zh: 带个洋葱走吧，以防万一。}
  - kind: complaint
    reply: {en: I only want everyone to be well., zh: 我只是希望大家都健康。}
  - kind: question_back
    reply: {en: I haven't had a cold since spring., zh: 我从春天起就没感冒过。}
  - kind: remark
    examples: [That's nonsense., It's fake news., What rubbish.]
    reply: {en: "Gently, dear, it had a photo of a doctor.", zh: 别急呀，上面还有医生照片呢。}

closing: {en: "The onions can go in the soup, then.", zh: 那洋葱就拿去做汤吧。}

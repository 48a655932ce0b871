scene_id: status_update
title: {en: Giving a status update, zh: 汇报工作进度}
level: B1
minutes: 6
setting:
  en: "You are making the company's new product catalogue. The text is finished, but the photos have not arrived. It is due on Friday. Update your team leader."
  zh: 你在做公司的新产品目录。文字已经完成，但照片还没到，周五就要交。向组长汇报进度。
roles:
  agent:
    name: {en: Team leader, zh: 组长}
    persona: Energetic and direct; keeps meetings short and likes bad news early.
    voice: male
  user: {en: A team member, zh: 组员}
vocabulary:
  must: {progress: 进展, on track: 按计划进行, deadline: 截止日期, wait for: 等待, catalogue: 产品目录}
  bonus: {hold up: 耽误, chase: 催促, priority: 优先事项}
grammar: [tense, preposition, verb_form]
patterns: [I've finished ..., I'm still waiting for ..., It should be ready by ...]

stages:
  - id: done
    goal: {en: Say what you have finished., zh: 说说你已经完成了什么。}
    lines:
      B1: {en: "Morning! Good news first, please. What have you finished on the catalogue?", zh: 早！先说好消息。产品目录你完成了哪些？}
      B2: {en: "Right, let's keep this short and sweet. What have you got done on the catalogue so far?", zh: 好，咱们长话短说。产品目录目前完成了哪些？}
    starter: I've finished ...
    examples:
      - {en: I've finished all the text., zh: 文字部分我都完成了。}
      - {en: The writing is done., zh: 文案写好了。}
      - {en: Everything except the photos., zh: 除了照片都好了。}
      - I wrote the product descriptions and checked the prices.
      - About eighty percent of it.
      - The text.
      - The words are ready and I've started on the layout.
    wrong: [I'll start it next month., The catalogue is for our customers., I like working on it.]
    reply: {en: "Good, that's real progress.", zh: 好，进展不错。}

  - id: blocker
    goal: {en: Say what is slowing you down., zh: 说说是什么拖慢了进度。}
    lines:
      B1: {en: "Now the bad news. What's slowing you down?", zh: 现在说坏消息。是什么拖慢了你的进度？}
      B2: {en: "Now for the part that people mumble. What's holding you up?", zh: 接下来是大家总含糊带过的部分。你卡在哪儿了？}
    starter: I'm still waiting for ...
    examples:
      - {en: I'm still waiting for the photos., zh: 我还在等照片。}
      - {en: The photographer is late., zh: 摄影师拖期了。}
      - {en: No pictures yet., zh: 还没有图片。}
      - I can't do the layout until the images arrive.
      - The photos.
      - "The studio promised them on Monday, but nothing came."
      - We haven't received the product shots.
    wrong: [The text is finished., The photos look beautiful., It's due on Friday.]
    cues: [photos, photographer, pictures]
    reply: {en: I'm glad to hear it today and not on Friday., zh: 幸好是今天知道，而不是周五。}

  - id: tried
    goal: {en: Say what you have already done about it., zh: 说说你为此已经做了什么。}
    lines:
      B1: {en: "What have you tried so far to get those photos?", zh: 为了拿到照片，你都试过什么办法？}
      B2: {en: "Before I start making noise, what have you already done to chase those photos?", zh: 在我出面之前，你为了催照片都做过什么？}
    starter: I've emailed ...
    examples:
      - {en: I've emailed the photographer twice., zh: 我给摄影师发过两封邮件。}
      - {en: "I called, but nobody answered.", zh: 我打过电话，但没人接。}
      - {en: "Nothing yet, to be honest.", zh: 说实话，还什么都没做。}
      - I left a message yesterday.
      - I went to the studio myself.
      - I asked them to send the finished ones first.
      - Three reminders so far.
    wrong: [We need forty photos., I enjoy taking photos., The text was easy to write.]
    reply: {en: "OK, so I know where we stand.", zh: 好，情况我清楚了。}

  - id: help
    goal: {en: Ask him for one kind of help., zh: 请他帮一个具体的忙。}
    lines:
      B1: {en: "I'm free for an hour today. How can I help?", zh: 我今天有一小时的空。我能帮什么忙？}
      B2: {en: "Clearing the road is what I'm paid for. What do you need from me?", zh: 我拿工资就是给你们扫清障碍的。需要我做什么？}
    starter: Could you ...
    examples:
      - {en: "Could you call the studio for me?", zh: 您能帮我给摄影工作室打个电话吗？}
      - {en: Please check the text., zh: 请帮我审一下文字。}
      - {en: I need someone to help with the layout., zh: 我需要有人帮忙排版。}
      - "Can you talk to their boss?"
      - Let me use last year's photos.
      - It would help if you found another photographer.
      - An extra day would be great.
    wrong: [I helped Anna yesterday., You are very busy., The studio is across town.]
    reply: {en: I'll see to it straight after this., zh: 开完会我马上处理。}

  - id: date
    goal: {en: Say when the catalogue will be ready., zh: 说说目录什么时候能完成。}
    lines:
      B1: {en: "Suppose the photos come tomorrow. When will it really be ready?", zh: 假设照片明天到。到底什么时候能做完？}
      B2: {en: "Say the photos land tomorrow. Give me a date that you believe, not one that I'd like.", zh: 假设照片明天到。给我一个你自己信的日期，别挑我爱听的说。}
    starter: It should be ready by ...
    examples:
      - {en: It should be ready by Friday afternoon., zh: 周五下午应该能完成。}
      - {en: Next Monday., zh: 下周一。}
      - {en: I'll need two more days after that., zh: 那之后我还需要两天。}
      - We can still meet the deadline.
      - "Realistically, the middle of next week."
      - "Thursday, if nothing else goes wrong."
      - By the end of the week.
    wrong: [I started two weeks ago., It will have sixty pages., The photos were due last Monday.]
    reply: {en: That's going on the board in pen., zh: 我可用擦不掉的笔写到白板上了。}

events:
  - id: extra_task
    after: help
    chance: 0.5
    goal: {en: Say which job should come first., zh: 说说哪件事应该先做。}
    lines:
      B1: {en: "Oh, the director also wants a price list from you this week. Which job should come first?", zh: 对了，总监还要你这周出一份价目表。哪件事应该先做？}
      B2: {en: "One wrinkle: the director wants a new price list from you this week too. Which should take priority?", zh: 有个小麻烦：总监还要你这周出一份新价目表。哪个优先？}
    starter: I think ...
    examples:
      - {en: I think the catalogue should come first., zh: 我觉得应该先做目录。}
      - {en: I can do the price list while I wait., zh: 我可以趁等照片的时候做价目表。}
      - {en: "The price list, because it's quick.", zh: 价目表，因为很快就能做完。}
      - The catalogue.
      - The list will have to wait until next week.
      - I'd rather finish what I've started.
      - Let's do the director's job first.
    wrong: [Our prices went up last year., The director is in London., I have two jobs now.]
    reply: {en: "Agreed, and I'll tell the director myself.", zh: 同意，我亲自去跟总监说。}

answers:
  - questions: ["Can we move the deadline?", "Can I have more time?", "Does it have to be Friday?"]
    answer: {en: "There's a little room, but only a few days.", zh: 有一点余地，但也就几天。}
  - questions: ["Who is the catalogue for?", "Why is it urgent?", "What is it needed for?"]
    answer: {en: Sales needs it for the trade fair., zh: 销售部要带去展会。}
  - questions: ["Is there any budget?", "Can we spend more?", "How much money do we have?"]
    answer: {en: "I can find five hundred dollars, no more.", zh: 我能挤出五百美元，不能再多了。}
  - questions: ["How are the others doing?", "Is anyone else late?", "Is the rest of the team on track?"]
    answer: {en: Everyone's waiting for something this week., zh: 这周人人都在等点什么。}
  - questions: ["Do you want to see it?", "Shall I send you the draft?", "Should I put this in an email?"]
    answer: {en: "Yes, send me what you have.", zh: 好，把现有的发给我。}
  - questions: ["How long is this meeting?", "How much time do we have?", "When do we finish?"]
    answer: {en: "Ten minutes, which is why there are no chairs.", zh: 十分钟，所以这儿才不放椅子。}
  - questions: ["Can we use old photos?", "Can I use stock pictures?", "Can I take the photos myself?"]
    answer: {en: "As placeholders, yes, but not in print.", zh: 临时占位可以，印刷不行。}
  - questions: ["Can we change the photographer?", "Should we find another supplier?", "Can we hire someone else?"]
    answer: {en: "If we hear nothing by tomorrow, yes.", zh: 明天还没消息的话，就换。}
  - questions: ["Are you angry?", "Is that a big problem?", "Am I in trouble?"]
    answer: {en: Not at all. Early bad news is useful., zh: 完全没有，坏消息早点说才有用。}
  - questions: ["Does the director know?", "Should I tell the director?", "Should I tell Sales?"]
    answer: {en: Leave that to me., zh: 这个交给我。}
  - questions: ["Do I need to work overtime?", "Should I work at the weekend?", "Should I stay late?"]
    answer: {en: "No, nobody loses a weekend over photos.", zh: 不用，没必要为几张照片搭上周末。}

departures:
  - kind: leaving
    reply: {en: "Go on, then. Send me three lines by noon.", zh: 那去吧。中午前给我发三行字就行。}
  - kind: complaint
    reply: {en: Fair point. I push because I want this to work., zh: 说得对。我催得紧，是想把事办成。}
  - kind: question_back
    reply: {en: "Me? I'm behind on everything, as usual.", zh: 我？老样子，样样都落后。}
  - kind: refusal
    at: help
    reply: {en: "Fine, but shout if that changes.", zh: 行，有需要随时喊我。}
  - kind: refusal
    at: date
    reply: {en: "I need a date, even a rough one.", zh: 我需要一个日期，大概的也行。}
    next: stay
  - kind: remark
    examples: [It's not my fault., I'm sorry it's late., I'm worried about the deadline.]
    reply: {en: "I'm not looking for someone to blame, just a plan.", zh: 我不是要追究谁，只是要个办法。}

closing: {en: "Done, with two minutes to spare. Keep me posted!", zh: 结束，还提前了两分钟。有情况随时告诉我！}

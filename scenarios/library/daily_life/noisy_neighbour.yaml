scene_id: noisy_neighbour
title: {en: A noisy neighbour, zh: 邻居太吵了}
level: B2
minutes: 7
setting:
  en: "Your upstairs neighbour practises the drums late at night. You want quiet, but you also have to live near him. Go and talk."
  zh: 楼上的邻居总在深夜练鼓。你想要清静，但以后还得做邻居。上楼跟他谈谈吧。
roles:
  agent:
    name: {en: Upstairs neighbour, zh: 楼上的邻居}
    persona: "A likeable drummer; defensive when accused, generous when given a way out."
    voice: male
  user: {en: The neighbour downstairs, zh: 楼下的邻居}
vocabulary:
  must: {disturb: 打扰, keep awake: 吵得睡不着, compromise: 折中, reasonable: 合理的, appreciate: 理解；感激}
  bonus: {soundproof: 隔音, rehearse: 排练, bring up: 提起}
grammar: [tense, verb_form, preposition]
patterns: ["I hate to bring this up, but ...", "I appreciate that ..., but ...", "What if you ...?"]

stages:
  - id: raise
    goal: {en: Raise the problem of the noise politely., zh: 礼貌地提出噪音问题。}
    lines:
      B1: {en: "Oh, hi, you're from downstairs, right? What's up?", zh: 哦，你好，你是楼下的吧？什么事？}
      B2: {en: "Oh, hey, downstairs, isn't it? Sorry, I didn't hear you knock. What's up?", zh: 哦，嘿，楼下的吧？抱歉，没听见敲门。什么事？}
    starter: "I hate to bring this up, but ..."
    examples:
      - {en: "I hate to bring this up, but your drums are very loud at night.", zh: 实在不好意思提，不过你晚上打鼓声音太大了。}
      - {en: "Could we talk about the noise?", zh: 我们能谈谈噪音的事吗？}
      - {en: "Sorry to bother you, but I can hear your drumming in my flat.", zh: 抱歉打扰，我在家里能听到你打鼓。}
      - It's about the drums.
      - "Would you mind keeping it down in the evenings?"
      - You may not realise how much the sound carries.
      - The music has been a bit much lately.
      - "No wonder, with those drums going. Could we have a word about them?"
    wrong: [I just came to say that I love your music., "Have you seen my parcel?", The lift is broken again.]
    reply: {en: "Really, I thought these floors were solid!", zh: 真的吗，我还以为这楼板很厚实呢！}

  - id: evidence
    goal: {en: Give a specific example of the noise., zh: 举一个具体的例子。}
    lines:
      B1: {en: "I hardly ever play late, though. When exactly did you hear it?", zh: 可我很少练到很晚啊。你具体是什么时候听到的？}
      B2: {en: "To be fair, I hardly ever play late. When is this supposed to have happened?", zh: 说句公道话，我很少练到很晚。你说的是什么时候的事？}
    cues: [midnight, last night, in the morning]
    starter: Last Tuesday you were ...
    examples:
      - {en: Last Tuesday you were still playing at one in the morning., zh: 上周二凌晨一点你还在打。}
      - {en: "Last night, until midnight.", zh: 昨晚，一直到半夜。}
      - {en: "It's happened four times this week, always after eleven.", zh: 这周已经四次了，都在十一点以后。}
      - Almost every night.
      - I made a recording on Sunday at half past twelve.
      - "Yesterday my lamp was shaking at 11:30."
      - It usually starts at ten and goes on for hours.
    wrong: [Drums are a loud instrument., I moved in two years ago., You should be more careful.]
    reply: {en: "Ah, I do lose track of time.", zh: 啊，我确实会忘了时间。}

  - id: effect
    goal: {en: Explain how it affects you., zh: 说明这对你有什么影响。}
    lines:
      B1: {en: "But is it really that bad? Nobody else has complained.", zh: 可真有那么严重吗？别人都没抱怨过。}
      B2: {en: "Still, nobody else has said a word. Is it honestly that big a deal?", zh: 不过别人可一句都没说过。真有那么严重吗？}
    cues: [can't sleep, awake, wakes me, wake me]
    starter: It keeps me ...
    examples:
      - {en: "It keeps me awake, and I have to get up at six.", zh: 吵得我睡不着，而我六点就得起床。}
      - {en: I can't sleep., zh: 我睡不着觉。}
      - {en: I'm so tired that I'm making mistakes at work., zh: 我累得上班老出错。}
      - It wakes my baby every time.
      - "My bedroom is right underneath, so I hear every beat."
      - I've got exams and I can't concentrate.
      - "Even with earplugs, I get a headache."
    wrong: [The other neighbours are on holiday., You play quite well., "No, it doesn't bother me."]
    reply: {en: "I had no idea, and I feel bad now.", zh: 我真不知道，这下我过意不去了。}

  - id: acknowledge
    goal: {en: Show that you understand his side., zh: 表示你理解他的处境。}
    lines:
      B1: {en: "The thing is, I work until eight, and I have a big audition soon. Can you see my problem?", zh: 问题是我八点才下班，而且马上有一场重要的试演。你明白我的难处吗？}
      B2: {en: "The thing is, I don't get home until eight, and I've got the audition of my life coming up. You see where I'm coming from?", zh: 问题是我八点才到家，而且马上有一场这辈子最重要的试演。你能理解我吧？}
    starter: I appreciate that ...
    examples:
      - {en: "I appreciate that you need to practise, but I need to sleep.", zh: 我理解你需要练习，可我也需要睡觉。}
      - {en: "Of course, it's a big chance for you.", zh: 当然，这对你是个大好机会。}
      - {en: That must be hard after a full day's work., zh: 上了一天班还要练，一定不容易。}
      - I do understand.
      - I'm not asking you to give it up.
      - "Yes, I can see how much it matters to you."
      - "Fair enough, you don't have much time."
    wrong: ["That's your problem, not mine.", I get home at five., I live on the second floor.]
    reply: {en: "Thanks, I was expecting you to shout.", zh: 谢谢，我还以为你会冲我嚷呢。}

  - id: compromise
    goal: {en: Propose a compromise., zh: 提出一个折中的办法。}
    lines:
      B1: {en: "So what do you suggest? I can't just stop.", zh: 那你有什么建议？我总不能不练。}
      B2: {en: "Giving up isn't an option, so where does that leave us? I'm open to ideas.", zh: 不练是不可能的，那我们怎么办？有什么主意尽管说。}
    cues: [what if, how about]
    starter: What if you ...
    examples:
      - {en: "What if you stopped by ten on weeknights?", zh: 工作日晚上你十点前结束怎么样？}
      - {en: "Could you use practice pads after nine?", zh: 九点以后能用哑鼓垫吗？}
      - {en: "Play as much as you like at weekends, but keep weeknights quiet.", zh: 周末随便打，工作日晚上保持安静。}
      - A thick rug might help.
      - "How about moving the drums to another room?"
      - You could rent a studio until the audition.
      - Electronic drums and headphones.
      - "One hour a night, and no later."
    wrong: [Just keep doing what you're doing., I suggest the noodle place on the corner., It's been a long week.]
    reply: {en: I think I could live with that., zh: 这个我想我能接受。}

  - id: follow_up
    goal: {en: Agree what to do if it happens again., zh: 商量好再出现这种情况怎么办。}
    lines:
      B1: {en: "And what if I forget one night? I don't want a war.", zh: 万一我哪天晚上忘了呢？我可不想闹僵。}
      B2: {en: "Knowing me, I'll slip up sooner or later. How do you want to handle it when I do?", zh: 以我的性子，迟早会犯一回。到时候你想怎么处理？}
    starter: "If it happens again, ..."
    examples:
      - {en: "If it happens again, I'll send you a message.", zh: 再有这种情况，我就给你发消息。}
      - {en: I'll just knock., zh: 我就来敲门。}
      - {en: "Let's swap numbers, so I can text you.", zh: 我们互留个电话，我好发短信。}
      - I'll bang on the ceiling twice.
      - "Once is fine, but after that I'd have to tell the landlord."
      - "Set an alarm, and I'll ring if you miss it."
      - "We'll talk, like today."
    wrong: [It happened last Tuesday., I forget things too., Good luck with the audition.]
    reply: {en: That seems fair., zh: 这很公道。}

events:
  - id: counter
    after: effect
    chance: 0.6
    goal: {en: Respond to his complaint about your alarm., zh: 回应他对你家闹钟的抱怨。}
    lines:
      B1: {en: "Mind you, your alarm rings for twenty minutes every morning. Did you know that?", zh: 不过话说回来，你的闹钟每天早上要响二十分钟。你知道吗？}
      B2: {en: "While we're on the subject, your alarm goes off for twenty minutes every morning. I've never said a thing.", zh: 既然说到这儿了，你的闹钟每天早上要响二十分钟，我可从没说过什么。}
    starter: I didn't realise ...
    examples:
      - {en: "I didn't realise that, so I'll turn it down.", zh: 我没意识到，我会调小声的。}
      - {en: "Sorry, that's a fair point.", zh: 抱歉，你说得有道理。}
      - {en: That's because your drums keep me up!, zh: 那是因为你的鼓吵得我没睡够！}
      - "I don't think that's mine, but I'll check."
      - You should have told me.
      - I'll put it on vibrate.
      - Then we both have something to fix.
    wrong: [Twenty minutes is how long I walk to work., I bought some drums., What a nice flat.]
    reply: {en: So sound travels both ways here., zh: 看来这楼的声音是上下都传的。}

answers:
  - questions: ["What's your name?", I don't think we've met., "What should I call you?"]
    answer: {en: I'm Theo. We should have met before this., zh: 我叫西奥。咱们早该认识的。}
  - questions: ["When is the audition?", "What's the audition for?", "Are you in a band?"]
    answer: {en: "It's in three weeks, for a touring band.", zh: 三周以后，是一支巡演乐队的试演。}
  - questions: ["Do you know the building's rules?", "Aren't there quiet hours?", "What does the lease say?"]
    answer: {en: I think it says quiet after ten. I never read it properly., zh: 好像写着十点以后要安静，我没细看过。}
  - questions: ["How long have you been playing?", "When did you start drumming?", "Are you a professional?"]
    answer: {en: "Since I was nine, but it doesn't pay the rent yet.", zh: 从九岁就开始了，不过还养不活自己。}
  - questions: ["What's your job?", "Where do you work?", "Why do you get home so late?"]
    answer: {en: I work in a bike shop across town., zh: 我在城那头的一家自行车店上班。}
  - questions: ["Is this a bad time?", "Have you got a minute?", "Can I come in?"]
    answer: {en: "Now's fine, if you don't mind the mess.", zh: 现在就行，只要你不嫌乱。}

departures:
  - kind: leaving
    reply: {en: "OK. Knock any time, but knock loudly.", zh: 好吧。随时来敲门，不过得敲响点。}
  - kind: complaint
    reply: {en: "All right, I hear you. I'm not trying to be difficult.", zh: 好，我听明白了。我不是存心作对。}
  - kind: question_back
    reply: {en: "Me? I could sleep through an earthquake.", zh: 我吗？地震都震不醒我。}
  - kind: refusal
    reply: {en: "Fair enough, I won't push it.", zh: 行，我不勉强。}
  - kind: remark
    at: [raise, evidence, effect, acknowledge]
    examples: [I'll call the police., I'm going to report you., I'll complain to the landlord.]
    reply: {en: "Whoa, let's try to sort it out between us first.", zh: 别别，咱们先试着自己解决吧。}

closing: {en: I'm glad you came up instead of leaving a note. Sleep well tonight!, zh: 幸好你是上来当面说，而不是留张纸条。今晚睡个好觉！}

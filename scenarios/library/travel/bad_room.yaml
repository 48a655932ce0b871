scene_id: bad_room
title: {en: A problem with your hotel room, zh: 酒店房间有问题}
level: A2
minutes: 5
setting:
  en: "It's ten at night. In your hotel room, 412, there is no hot water, and the bar below is very noisy. Call the front desk."
  zh: 晚上十点，你住的 412 房间没有热水，楼下的酒吧还很吵。给前台打电话。
roles:
  agent:
    name: {en: Night clerk, zh: 夜班前台}
    persona: "Victor, smooth and sleepy. He tries the easiest answer first, and gives in gracefully to anyone who is firm."
    voice: male
  user: {en: A hotel guest, zh: 酒店客人}
vocabulary:
  must: {hot water: 热水, noisy: 吵的, work: 正常运转, change rooms: 换房间, quiet: 安静的}
  bonus: {shower: 淋浴, earplugs: 耳塞, discount: 折扣}
grammar: [negation, agreement]
patterns: [There is no ..., I've already ..., I'd like to change ...]

stages:
  - id: problem
    goal: {en: Say what is wrong with your room., zh: 说说房间有什么问题。}
    lines:
      A1: {en: "Front desk, good evening. Is everything OK?", zh: 前台，晚上好。一切都好吗？}
      A2: {en: "Front desk, Victor speaking. I hope you're enjoying your room?", zh: 前台，我是维克托。房间还满意吧？}
      B1: {en: "Front desk, Victor speaking. I trust everything in your room is perfect?", zh: 前台，我是维克托。想必房间里一切都很完美吧？}
    starter: There is no ...
    examples:
      - {en: There is no hot water in my room., zh: 我的房间没有热水。}
      - {en: It's too noisy., zh: 太吵了。}
      - {en: "No, the shower is cold.", zh: 不好，淋浴是凉的。}
      - I can't sleep because of the bar.
      - The water is cold and the music is very loud.
      - No hot water.
      - "Actually, the shower isn't working properly."
    wrong: [Everything is great., "Good evening, Victor.", I'm staying for two nights.]
    reply: {en: "Oh dear, how unusual.", zh: 哎呀，这可真少见。}

  - id: number
    goal: {en: Give your room number., zh: 说出你的房间号。}
    lines:
      A1: {en: "What is your room number?", zh: 您的房间号是多少？}
      A2: {en: "Let me write this down. Which room are you in?", zh: 我记一下。您住哪个房间？}
    starter: I'm in room ...
    cues: ["412", four twelve, four one two]
    examples:
      - {en: I'm in room 412., zh: 我住 412 房间。}
      - {en: Four one two., zh: 四一二。}
      - {en: It's four twelve., zh: 是 412。}
      - "412."
      - "Room 412, on the fourth floor."
      - My room number is 412.
      - I'm calling from 412.
    wrong: [I'm in the bathroom., It's ten o'clock., There are two beds.]
    reply: {en: "Ah yes, that room.", zh: 啊，是那间。}

  - id: insist
    goal: {en: Tell him that you cannot wait., zh: 告诉他你等不了。}
    lines:
      A1: {en: "The water is slow. The bar closes at three. Can you just wait?", zh: 热水来得慢，酒吧三点就关门。您等一等行吗？}
      A2: {en: "The water just needs time, and the bar closes at three. Could you wait?", zh: 热水多放一会儿就有，酒吧三点就关门。您能等等吗？}
      B1: {en: "The water usually warms up eventually, and the music stops at three. Could you possibly just wait?", zh: 水一般迟早会热的，音乐三点就停。您能不能就等一等？}
    starter: I've already ...
    examples:
      - {en: I've already waited for an hour., zh: 我已经等了一个小时了。}
      - {en: "No, I can't wait.", zh: 不行，我等不了。}
      - {en: Three is too late., zh: 三点太晚了。}
      - "Sorry, I need to sleep now."
      - No.
      - "I tried that, and it's still cold."
      - That's not good enough. I get up at six.
      - "No, I can't."
      - "Until three? I have an early flight!"
      - I'm too tired to wait.
    wrong: [I waited for a taxi today., The bar is downstairs., I like music.]
    reply: {en: "No, I suppose that's fair.", zh: 也是，您说得有道理。}

  - id: solution
    goal: {en: Say what you want him to do., zh: 说说你希望他怎么解决。}
    lines:
      A1: {en: "So what can I do for you?", zh: 那我能为您做什么？}
      A2: {en: "I have some very nice earplugs. Or what would you like me to do?", zh: 我这儿有很不错的耳塞。或者您希望我怎么做？}
      B1: {en: "I can offer you our finest earplugs. Or did you have something else in mind?", zh: 我可以给您提供本店最好的耳塞。还是您有别的想法？}
    starter: I'd like to change ...
    cues: [another room, change rooms, new room, different room]
    examples:
      - {en: I'd like to change rooms., zh: 我想换房间。}
      - {en: "Another room, please.", zh: 请换一间房。}
      - {en: Please send someone to fix it., zh: 请派人来修。}
      - Give me a quiet room with hot water.
      - "Can you move me to a higher floor?"
      - I want my money back.
      - Fix the shower and turn the music down.
    wrong: [The earplugs are yellow., My room is 412., You work at night.]
    reply: {en: Let's get you into a different room tonight., zh: 今晚就给您换一间房吧。}

  - id: choose
    goal: {en: Choose one of the two rooms., zh: 从两间房里选一间。}
    lines:
      A1: {en: "I have a small, quiet room. I also have a big one with no window. Which one?", zh: 我有一间安静的小房间，还有一间没窗户的大房间。要哪间？}
      A2: {en: "There's a small one by the garden, or a big one without windows. Which do you prefer?", zh: 有一间靠花园的小房间，还有一间没窗户的大房间。您要哪间？}
    starter: I'll take the ...
    examples:
      - {en: I'll take the small one., zh: 我要小的那间。}
      - {en: The big room., zh: 大的那间。}
      - {en: I need a window., zh: 我要有窗户的。}
      - "The one by the garden, please."
      - "Either, if it has hot water."
      - Big is better. I only want to sleep.
      - The first one.
      - The quiet one.
    wrong: [My window is open., I like the hotel's garden lights., My bag is big.]
    reply: {en: I'll bring the key up myself., zh: 我亲自把钥匙给您送上去。}

  - id: amends
    goal: {en: Ask for something to make up for the trouble., zh: 要求一点补偿。}
    lines:
      A1: {en: "We are very sorry. Can we give you something, like breakfast?", zh: 我们非常抱歉。能送您点什么吗，比如早餐？}
      A2: {en: "Please don't write about this online. What can we offer to say sorry?", zh: 请别把这事写到网上。我们能怎么补偿您呢？}
      B1: {en: "I do hope this won't appear in your review. How can we make it up to you?", zh: 真希望这件事不会出现在您的点评里。我们怎样才能补偿您呢？}
    starter: Could I have ...
    examples:
      - {en: "Could I have a free breakfast?", zh: 能送我一份早餐吗？}
      - {en: "A discount, please.", zh: 请给我打个折。}
      - {en: "Can I check out late?", zh: 我能晚点退房吗？}
      - Breakfast would be nice.
      - I don't want to pay for tonight.
      - Just a cup of hot tea.
      - "Yes, please."
      - "Nothing, the new room is enough."
    wrong: [I often go online., I wrote a review last year., I'm sorry for you.]
    reply: {en: "Certainly, I'll make a note of that.", zh: 好的，我记下了。}

events:
  - id: loud_music
    after: number
    chance: 0.5
    goal: {en: "Say the problem again, in a few words.", zh: 用几个词把问题再说一遍。}
    lines:
      A1: {en: "Sorry, the music is so loud! What is the problem again?", zh: 抱歉，音乐太响了！是什么问题来着？}
      A2: {en: "Sorry, I can hardly hear you over that music! What was the problem again?", zh: 抱歉，您那边音乐太响，我听不清！是什么问题来着？}
    starter: I said ...
    examples:
      - {en: "I said there's no hot water!", zh: 我说没有热水！}
      - {en: "The music!", zh: 就是这音乐！}
      - {en: That noise is the problem., zh: 问题就是这噪音。}
      - "Cold water!"
      - It's too loud here.
      - The shower and the bar.
      - I can't sleep or take a shower.
    wrong: [There is no problem., I like this song., My room is 412.]
    reply: {en: "Ah, I see what you mean.", zh: 啊，我明白您的意思了。}

answers:
  - questions: ["Can I speak to the manager?", "Where is the manager?", "Is your boss there?"]
    answer: {en: "At night, I'm afraid I am the manager.", zh: 很遗憾，夜里我就是经理。}
  - questions: ["Do I have to pay more?", "Is the new room free?", "Does it cost extra?"]
    answer: {en: There's nothing extra to pay., zh: 不用另外付钱。}
  - questions: ["How long will it take?", "When can I move?", "When will you come?"]
    answer: {en: Give me five minutes., zh: 给我五分钟。}
  - questions: ["Can you help with my bags?", "Can someone carry my luggage?", "Who will move my things?"]
    answer: {en: I'll carry your bags myself., zh: 我亲自帮您拿行李。}
  - questions: ["Does the new room have hot water?", "Is it quiet?", "Are you sure it works?"]
    answer: {en: "The other rooms are quiet, with lots of hot water.", zh: 其他房间都很安静，热水也很足。}
  - questions: ["What's your name?", "Who is speaking?", "Who am I talking to?"]
    answer: {en: "Victor, at your service.", zh: 维克托，为您效劳。}
  - questions: ["Is breakfast free?", "Can I have free breakfast?", "Is the breakfast on the house?"]
    answer: {en: "For you, breakfast is free.", zh: 您的早餐免费。}
  - questions: ["What time is breakfast?", "Where is breakfast?", "When does breakfast start?"]
    answer: {en: "It's downstairs, from seven to ten.", zh: 在楼下，七点到十点。}
  - questions: ["Can I get a refund?", "Can I have a discount?", "Can I get my money back?"]
    answer: {en: I can take twenty percent off tonight., zh: 今晚我可以给您打八折。}
  - questions: ["Can I check out late?", "What time is check-out?", "Can I stay until the afternoon?"]
    answer: {en: You can stay until two., zh: 您可以住到下午两点。}
  - questions: ["Why is there no hot water?", "What's wrong with the water?", "Can someone fix it?"]
    answer: {en: "The pipes are old, and the plumber comes in the morning.", zh: 水管老化了，维修工早上才来。}
  - questions: ["Can you stop the music?", "Can you tell the bar to be quiet?", "Why is it so noisy?"]
    answer: {en: "It's karaoke night, and I've asked them twice.", zh: 今晚是卡拉OK之夜，我已经说过他们两回了。}
  - questions: ["Which floor is it on?", "Where is the new room?", "Is it far from the bar?"]
    answer: {en: "Both are on the sixth floor, far from the bar.", zh: 两间都在六楼，离酒吧很远。}
  - questions: ["Is there a room with a view?", "Do you have a better room?", "Can I have a suite?"]
    answer: {en: I'm afraid I have only two rooms left., zh: 抱歉，只剩两间房了。}

departures:
  - kind: leaving
    reply: {en: Very well. I'm here all night., zh: 好的。我整晚都在。}
  - kind: complaint
    reply: {en: "You're quite right, and I apologise.", zh: 您说得对，我向您道歉。}
  - kind: question_back
    reply: {en: "Me? I never sleep at night anyway.", zh: 我吗？反正我夜里从来不睡。}
  - kind: change
    reply: {en: "Certainly, as you wish.", zh: 当然，听您的。}
  - kind: refusal
    at: [number]
    reply: {en: I can't help without your room number., zh: 没有房间号，我没法帮您。}
    next: stay
  - kind: remark
    at: [insist]
    examples: ["OK, I'll wait.", "Yes, I can wait.", "All right, no problem."]
    reply: {en: "Are you sure? That's five more hours of drums.", zh: 您确定吗？那可还要再听五个小时的鼓点。}
  - kind: remark
    at: [number, solution, choose, amends]
    examples: [I'm so tired., I have an early flight., I just want to sleep.]
    reply: {en: Then let's be quick about it., zh: 那我们就快点解决。}

closing: {en: "I'm on my way up. Sleep well!", zh: 我这就上来。祝您睡个好觉！}

scene_id: business_dinner
title: {en: Hosting a business dinner, zh: 商务宴请}
level: B1
minutes: 7
setting:
  en: "You are taking an overseas partner to a Chinese restaurant. It is his first visit to China, and you are the host."
  zh: 你请一位海外合作伙伴吃中餐。这是他第一次来中国，由你做东。
roles:
  agent:
    name: {en: Business partner, zh: 合作伙伴}
    persona: Big-hearted and curious; wants to try everything and fears offending anyone.
    voice: male
  user: {en: The host, zh: 东道主}
vocabulary:
  must: {dish: 菜, recommend: 推荐, toast: 祝酒, guest: 客人, treat: 请客}
  bonus: {custom: 习俗, allergic: 过敏的, partnership: 合作关系}
grammar: [article, verb_form, preposition]
patterns: [You should try ..., It's made with ..., Here's to ...]

stages:
  - id: recommend
    goal: {en: Recommend a dish., zh: 推荐一道菜。}
    lines:
      B1: {en: "This menu is longer than our contract! What should I try?", zh: 这菜单比我们的合同还长！我该尝尝什么？}
      B2: {en: "This menu is longer than our contract, and I can't read a word of it. What shouldn't I miss?", zh: 这菜单比我们的合同还长，我一个字都看不懂。哪道菜不能错过？}
    starter: You should try ...
    examples:
      - {en: You should try the roast duck., zh: 您一定要尝尝烤鸭。}
      - {en: The dumplings are very good here., zh: 这家的饺子很好吃。}
      - {en: "Mapo tofu, if you like spicy food.", zh: 能吃辣的话，就点麻婆豆腐。}
      - I recommend the steamed fish.
      - Hot pot.
      - Let's order the sweet and sour pork.
      - "How about some beef noodles?"
    wrong: [The menu has many pages., I came here last month., The contract is nearly ready.]
    reply: {en: "Say no more, we're having it.", zh: 不用多说，就点它了。}

  - id: describe
    goal: {en: Describe what is in it or how it tastes., zh: 介绍这道菜的用料或味道。}
    lines:
      B1: {en: "I'll have to describe it to my wife later. What's it like?", zh: 回头我得讲给我太太听。这道菜是什么样的？}
      B2: {en: "My wife will want a full report. What goes into it, and what does it taste like?", zh: 我太太肯定要听详细汇报。这道菜用什么做的，什么味道？}
    starter: It's made with ...
    examples:
      - {en: It's made with meat and a sweet sauce., zh: 是用肉和甜酱做的。}
      - {en: It's hot and a little salty., zh: 辣的，有点咸。}
      - {en: Crispy outside and soft inside., zh: 外酥里嫩。}
      - They're filled with pork and cabbage.
      - It's cooked with ginger and garlic.
      - Quite light and very fresh.
      - You cook meat and vegetables in a spicy soup.
    wrong: [It costs eighty yuan., Your wife is very lucky., It will come in ten minutes.]
    reply: {en: Now I'm really hungry., zh: 说得我真饿了。}

  - id: custom
    goal: {en: Explain one Chinese table custom., zh: 介绍一条中国的餐桌礼仪。}
    lines:
      B1: {en: "I'm afraid of doing something rude. Is there a table rule I should know?", zh: 我怕自己失礼。有什么餐桌规矩是我该知道的吗？}
      B2: {en: "I'm terrified of putting my foot in it. Are there any table manners I should know about?", zh: 我特别怕闹笑话。有什么餐桌礼仪是我该知道的吗？}
    starter: "In China, we usually ..."
    examples:
      - {en: "In China, we usually share all the dishes.", zh: 在中国，菜一般是大家一起吃的。}
      - {en: Don't stand your chopsticks in the rice., zh: 别把筷子插在米饭里。}
      - {en: The guest starts eating first., zh: 客人先动筷子。}
      - Hold your glass lower than an older person's.
      - Tap the table to say thanks for tea.
      - Wait before you turn the table.
      - You should pour for others before yourself.
    wrong: [This table is made of wood., I'm very hungry., The restaurant closes at ten.]
    reply: {en: I'm glad I asked before the food came!, zh: 幸好我在上菜前问了！}

  - id: toast
    goal: {en: Make a short toast., zh: 说一句祝酒词。}
    lines:
      B1: {en: "Everyone has a glass, and mine is full of tea. Will you say a few words?", zh: 大家都举杯了，我以茶代酒。你来说两句？}
      B2: {en: "Glasses are full, even if mine's only tea. Would you do the honours and give us a toast?", zh: 杯子都满上了，虽然我的是茶。请你来致个祝酒词好吗？}
    starter: Here's to ...
    examples:
      - {en: Here's to a long and happy partnership!, zh: 祝我们合作长久、愉快！}
      - {en: Welcome to China. Cheers!, zh: 欢迎来到中国。干杯！}
      - {en: To our friendship!, zh: 为我们的友谊干杯！}
      - "Thank you for coming, and good health to you and your family."
      - Let's drink to our success.
      - I hope we work together for many years.
      - I'd like to raise a glass to our guest.
    wrong: [I'd like some toast and butter., This is jasmine tea., My glass is full.]
    reply: {en: "Ganbei, if I'm saying that right!", zh: 干杯！我没念错吧？}

  - id: bill
    goal: {en: Politely insist on paying., zh: 礼貌地坚持由你买单。}
    lines:
      B1: {en: "What a meal! Here comes the bill, so please let me pay.", zh: 这顿饭太棒了！账单来了，请让我来付吧。}
      B2: {en: "That was a feast. Now, I won't hear any arguments: this one's on me.", zh: 真是一顿盛宴。好了，别跟我争，这顿我请。}
    starter: "No, you're our guest, so ..."
    examples:
      - {en: "No, you're our guest, so it's my treat.", zh: 不行，您是客人，这顿我请。}
      - {en: You can pay when I visit you., zh: 等我去您那儿，您再请。}
      - {en: "Too late, I've already paid!", zh: 晚啦，我已经付过了！}
      - Please put your wallet away.
      - "That's kind, but I insist."
      - "No, it's on us tonight."
      - "Thank you, but the host always pays here."
    wrong: ["Thanks, you can pay.", The bill is on the table., The fish was my favourite.]
    reply: {en: "I give in, but next time it's my turn.", zh: 我认输，不过下次得我来。}

events:
  - id: allergy
    after: custom
    chance: 0.6
    goal: {en: Offer a way to keep his food safe., zh: 想个办法，确保他吃得安全。}
    lines:
      B1: {en: "Oh, I have to be careful, because I'm allergic to prawns. Could there be any in our food?", zh: 哦，我对虾过敏，得小心点。我们的菜里会不会有虾？}
      B2: {en: "I hate to be a nuisance, but prawns make me seriously ill. Could there be any in what we've ordered?", zh: 不好意思添麻烦了，我对虾严重过敏。我们点的菜里会不会有虾？}
    starter: Let me ...
    examples:
      - {en: Let me check with the waiter., zh: 我问一下服务员。}
      - {en: I'll tell the kitchen right now., zh: 我马上告诉厨房。}
      - {en: We can order something else for you., zh: 我们可以给您另点别的。}
      - Don't eat anything until I've asked the chef.
      - I'll ask them to leave out all seafood.
      - I'll cancel anything with prawns in it.
      - I'll make sure there aren't any in the sauce.
    wrong: [Prawns are my favourite., Just try a little one., They come from the sea.]
    reply: {en: "Thank you, that puts my mind at rest.", zh: 谢谢，这下我就放心了。}

answers:
  - questions: ["Can you eat spicy food?", "Do you like hot food?", "Is spicy OK?"]
    answer: {en: "I love it, though I turn bright red.", zh: 我很爱吃，就是会满脸通红。}
  - questions: ["Can you use chopsticks?", "Would you like a fork?", "Do you need a spoon?"]
    answer: {en: "I've practised all month, so let me try chopsticks.", zh: 我练了一个月，就让我用筷子试试吧。}
  - questions: ["What would you like to drink?", "Do you drink alcohol?", "Would you like some beer?"]
    answer: {en: "Just tea for me, thanks.", zh: 我喝茶就好，谢谢。}
  - questions: ["Is there anything you can't eat?", "Do you have any allergies?", "Do you eat meat?"]
    answer: {en: I eat everything except prawns., zh: 除了虾，我什么都吃。}
  - questions: ["Where are you from?", "Where do you live?", "What's your hometown?"]
    answer: {en: "I'm from Chicago, where we think pizza is a pie.", zh: 我来自芝加哥，我们那儿的比萨厚得像馅饼。}
  - questions: ["How do you like China?", "Are you enjoying your trip?", "What do you think of our city?"]
    answer: {en: "I love it, especially the trains.", zh: 特别喜欢，尤其是高铁。}

departures:
  - kind: leaving
    reply: {en: "Of course, go ahead. I'll practise with these chopsticks.", zh: 当然，你去吧。我正好练练筷子。}
  - kind: complaint
    reply: {en: "Oh no, I knew I'd get something wrong. I'm sorry!", zh: 糟了，我就知道自己会出错。对不起！}
  - kind: question_back
    reply: {en: "Me? Back home I eat sandwiches at my desk.", zh: 我吗？我在家那边都是在工位上啃三明治。}
  - kind: refusal
    at: toast
    reply: {en: "Then I'll do it: to new friends!", zh: 那我来：敬新朋友！}
  - kind: refusal
    at: bill
    reply: {en: "You won't let me? Then next time it's my turn.", zh: 不让我付？那下次得我来。}
  - kind: remark
    examples: [Let's talk about the contract., We should discuss the price., I hope you will sign tomorrow.]
    reply: {en: Let's save business for the morning., zh: 生意的事明早再谈吧。}

closing: {en: Thank you for a wonderful evening. I may never eat again!, zh: 谢谢你，今晚太愉快了。我撑得怕是再也吃不下了！}

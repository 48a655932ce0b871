scene_id: new_song
title: {en: Things you like, zh: 说说你的喜好}
level: A1
minutes: 4
setting:
  en: "A street singer makes songs about people. Tell him what you like, and he will make one for you."
  zh: 一位街头歌手专为路人写歌。告诉他你喜欢什么，他就给你写一首。
roles:
  agent:
    name: {en: Street singer, zh: 街头歌手}
    persona: Dreamy and easily delighted; turns every word into a song.
    voice: male
  user: {en: A passer-by, zh: 路人}
vocabulary:
  must: {like: 喜欢, favourite: 最喜欢的, food: 食物, song: 歌, because: 因为}
  bonus: {animal: 动物, free time: 空闲时间, guitar: 吉他}
grammar: [verb_form, negation, number]
patterns: [My favourite ... is ..., I like ... because ..., I don't like ...]

stages:
  - id: food
    goal: {en: Say a food that you like., zh: 说一种你喜欢的食物。}
    lines:
      A1: {en: "Hey, friend, let's make your song! What food do you love?", zh: 嘿，朋友，来写一首你的歌吧！你爱吃什么？}
      A2: {en: "Hey, friend, let's write a song about you! What's your favourite food?", zh: 嘿，朋友，来写一首关于你的歌吧！你最爱吃什么？}
    starter: My favourite food is ...
    examples:
      - {en: My favourite food is noodles., zh: 我最爱吃面条。}
      - {en: Hot pot., zh: 火锅。}
      - {en: I love dumplings., zh: 我爱吃饺子。}
      - I like fish and rice.
      - Ice cream!
      - Anything spicy.
      - My mother's chicken soup.
      - Pizza.
    wrong: [I eat at twelve., I like blue., You have a guitar.]
    reply: {en: "Mmm, that is line one!", zh: 嗯，第一句有了！}

  - id: hobby
    goal: {en: Say what you like to do., zh: 说说你喜欢做什么。}
    lines:
      A1: {en: "What do you like to do?", zh: 你喜欢做什么？}
      A2: {en: "What do you like doing in your free time?", zh: 你空闲的时候喜欢做什么？}
    starter: I like ...
    examples:
      - {en: I like swimming., zh: 我喜欢游泳。}
      - {en: Football., zh: 踢足球。}
      - {en: I like to read., zh: 我喜欢看书。}
      - I love playing computer games.
      - Sleeping!
      - I watch films with my friends.
      - Drawing and singing.
      - I enjoy cooking.
    wrong: [I'm from China., At the weekend., My name is Wei.]
    reply: {en: "La la la, beautiful!", zh: 啦啦啦，真美！}

  - id: why
    goal: {en: Say why you like it., zh: 说说你为什么喜欢。}
    lines:
      A1: {en: "A song needs a heart. Why do you like it?", zh: 歌要有感情。你为什么喜欢？}
      A2: {en: "Every good song needs a feeling. Why do you like doing that?", zh: 好歌都得有感情。你为什么喜欢做这件事？}
    cues: [because]
    starter: Because it's ...
    examples:
      - {en: Because it's fun., zh: 因为很好玩。}
      - {en: It makes me happy., zh: 它让我开心。}
      - {en: It's good for me., zh: 对我有好处。}
      - Because I can see my friends.
      - It's interesting.
      - I'm good at it.
      - It helps me relax.
      - It's easy.
    wrong: [On Sundays., At home., For two hours.]
    reply: {en: "Oh, I can feel that!", zh: 哦，我感受到了！}

  - id: dislike
    goal: {en: Say something that you don't like., zh: 说一样你不喜欢的东西。}
    lines:
      A1: {en: "Now the sad part. What don't you like?", zh: 现在是伤感的部分。你不喜欢什么？}
      A2: {en: "Now for the sad part of the song. What do you really dislike?", zh: 现在到歌里伤感的部分了。你特别不喜欢什么？}
    starter: I don't like ...
    examples:
      - {en: I don't like rain., zh: 我不喜欢下雨。}
      - {en: Homework., zh: 作业。}
      - {en: I hate getting up early., zh: 我讨厌早起。}
      - Mondays.
      - I don't like carrots.
      - Cold weather.
      - Big dogs.
      - "Nothing, I like everything!"
      - Exams.
      - Tests and maths.
    wrong: [I like cats., I love my family., You sing well.]
    reply: {en: My guitar is ready!, zh: 我的吉他准备好了！}

  - id: opinion
    goal: {en: Say if you like the song., zh: 说说你喜不喜欢这首歌。}
    lines:
      A1: {en: "La la, you are you, la la! Do you like your song?", zh: 啦啦，你就是你，啦啦！喜欢你的歌吗？}
      A2: {en: "La la, there's nobody like you, la la! So, what do you think?", zh: 啦啦，谁也不像你，啦啦！怎么样，你觉得呢？}
    starter: "Yes, I ..."
    examples:
      - {en: "Yes, I love it!", zh: 嗯，我很喜欢！}
      - {en: It's very nice., zh: 很好听。}
      - {en: "Sorry, not really.", zh: 对不起，不太喜欢。}
      - "Yes."
      - It's funny!
      - "It's OK, but it's short."
      - "No, I don't like it."
      - "Beautiful, thank you!"
      - Terrible.
    wrong: [It's a guitar., I like noodles., My song is on my phone.]
    reply: {en: That makes my day!, zh: 这下我一天都开心了！}
    branches:
      - when: The learner does not like the song.
        examples: ["Sorry, not really.", "No, I don't like it.", It's not good., "No.", It's terrible., Terrible.]
        next: end
        reply: {en: "That's OK, my mother says that too.", zh: 没关系，我妈也这么说。}

events:
  - id: string
    after: why
    chance: 0.6
    goal: {en: Say yes or no to singing with him., zh: 说说你愿不愿意跟他一起唱。}
    lines:
      A1: {en: "Oh no, my voice is tired! Can you sing with me?", zh: 糟了，我嗓子累了！你能跟我一起唱吗？}
      A2: {en: "Oh no, I'm losing my voice! Will you sing it with me?", zh: 糟了，我嗓子快哑了！你愿意跟我一起唱吗？}
    starter: "Sorry, I can't ..."
    examples:
      - {en: "Sorry, I can't sing.", zh: 对不起，我不会唱歌。}
      - {en: "Yes, I can!", zh: 好啊，我可以！}
      - {en: "OK, let's sing.", zh: 好，一起唱吧。}
      - "No, I'm too shy."
      - "Sure, I love singing."
      - Only a little.
      - "No, thanks."
    wrong: [I have a radio., It's a long street., You are a singer.]
    reply: {en: "OK, I just need some water first.", zh: 行，我先喝口水。}

answers:
  - questions: ["What's your name?", "Who are you?", "Are you famous?"]
    answer: {en: "I'm Rio, and I'm famous on this street.", zh: 我叫里奥，在这条街上很有名。}
  - questions: ["How much is it?", "Is the song free?", "Do I pay you?"]
    answer: {en: It's free. A smile is enough., zh: 免费，笑一笑就够了。}
  - questions: ["What food do you like?", "What's your favourite food?", "Do you like Chinese food?"]
    answer: {en: "I love all noodles. They are long, like my songs.", zh: 什么面条我都爱，跟我的歌一样长。}
  - questions: ["What music do you like?", "Who is your favourite singer?", "Do you like pop music?"]
    answer: {en: "I like old, slow songs.", zh: 我喜欢慢悠悠的老歌。}
  - questions: ["Can you sing in Chinese?", "Do you know a Chinese song?", "Do you speak Chinese?"]
    answer: {en: I only know ni hao!, zh: 我只会说“你好”！}
  - questions: ["Can I take a video?", "Can I take a photo?", "Can I record it?"]
    answer: {en: "Sure, friend!", zh: 当然可以，朋友！}

departures:
  - kind: leaving
    reply: {en: "Bye, friend! Your song can wait.", zh: 再见，朋友！你的歌可以等。}
  - kind: complaint
    reply: {en: "Sorry, friend. I'll play softly.", zh: 对不起，朋友。我弹轻点。}
  - kind: question_back
    reply: {en: "Me? I love sun and noodles, but not rain.", zh: 我吗？我爱阳光和面条，不爱下雨。}
  - kind: refusal
    reply: {en: Cool. That line is just la la la., zh: 行，那一句就唱“啦啦啦”。}
  - kind: remark
    examples: [I like your guitar., Nice guitar., Your guitar is beautiful.]
    reply: {en: Thanks! It's older than me., zh: 谢谢！它比我岁数还大。}

closing: {en: "The song is yours now. Goodbye, friend!", zh: 这首歌是你的了。再见，朋友！}

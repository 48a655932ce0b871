scene_id: placement
title: {en: Finding your level, zh: 测测你的水平}
level: A2
minutes: 3
setting:
  en: It is your first day at a language school, and a teacher has a short chat with you.
  zh: 今天是你到语言学校的第一天，一位老师想和你简单聊几句。
roles:
  agent:
    name: {en: Teacher, zh: 老师}
    persona: A friendly teacher who asks harder and harder questions, and keeps close to the script's words.
    voice: female
  user: {en: A new student, zh: 新来的学生}
# One stage for each level, from A1 up.
stages:
  - id: hello
    goal: {en: Say your name and where you are from., zh: 说出你的名字和你来自哪里。}
    lines:
      A1: {en: "Hello! What's your name, and where are you from?", zh: 你好！你叫什么名字？来自哪里？}
    starter: My name is ... I'm from ...
    examples:
      - {en: My name is Lily. I'm from Chengdu., zh: 我叫 Lily，来自成都。}
      - I'm Tom, from China.
      - Anna. Beijing.
      - You can call me Leo, and I come from a small town near Shanghai.
      - Hello, I am Wang Lei and I live in Singapore.
    reply: {en: Nice to meet you!, zh: 很高兴认识你！}
  - id: weekend
    goal: {en: Say what you did last weekend., zh: 说说你上周末做了什么。}
    lines:
      A2: {en: "What did you do last weekend?", zh: 你上周末做了什么？}
    starter: Last weekend I ...
    examples:
      - {en: I went to the park with my friends., zh: 我和朋友们去了公园。}
      - I stayed at home and watched a film.
      - On Saturday I visited my parents, and we had dinner together.
      - I played basketball, and then I did my homework.
      - Nothing special. I cleaned my room, cooked and slept a lot.
      - I had to work all weekend.
      - We went shopping and ate at a restaurant.
      - I took a train to the mountains and went hiking.
    reply: {en: I see., zh: 这样啊。}
  - id: reasons
    goal: {en: Say why you are learning English and what is hard., zh: 说说你为什么学英语，以及难在哪里。}
    lines:
      B1: {en: "Why are you learning English, and what do you find difficult?", zh: 你为什么学英语？觉得哪里难？}
    starter: I'm learning English because ...
    examples:
      - {en: "I need English for my job, but I find it hard to speak quickly.", zh: 我工作需要英语，但我很难说得快。}
      - I want to travel abroad. Listening is difficult because people talk so fast.
      - I hope to study at a university overseas, and grammar is the hardest part for me.
      - Because I have to pass an exam, and I can't remember new words.
      - I'd like to make friends from other countries, although I get nervous about my pronunciation.
      - My company has foreign clients, so I have to follow meetings and write emails.
    reply: {en: Many people say that., zh: 很多人都这么说。}
  - id: weighing
    goal: {en: Compare living in a big city and in a small town., zh: 比较一下住在大城市和小城镇的利弊。}
    lines:
      B2:
        en: Is it better to live in a big city or a small town? Tell me about both sides.
        zh: 住在大城市好，还是小城镇好？两方面都说说。
    starter: On the one hand ...
    examples:
      - en: A big city offers more opportunities, whereas a small town is cheaper and quieter, so I would choose the town.
        zh: 大城市机会更多，小城镇则更便宜、更安静，所以我会选小城镇。
      - I prefer the city because there are better jobs, schools and hospitals, even though the rent is high.
      - It depends on your age. Young people enjoy the excitement, but families need space and clean air.
      - A small town is better, because life is slower and you know your neighbors.
      - Cities are convenient but crowded and stressful, while the countryside can be boring.
    reply: {en: That's a fair point., zh: 有道理。}
  - id: imagining
    goal: {en: "Say how life would change if machines did most jobs, and why.", zh: 设想机器承担了大部分工作，生活会怎样改变，为什么。}
    lines:
      C1:
        en: Suppose machines did most of our jobs. How would society change, and who might lose out?
        zh: 假如机器承担了我们的大部分工作，社会将怎样改变？谁可能会吃亏？
    starter: If that happened, ...
    examples:
      - en: >-
          We would have far more free time, but unless the profits were shared fairly, the gap between rich and poor
          would widen considerably.
        zh: 我们会有多得多的空闲时间，但除非利润得到公平分配，否则贫富差距会大大加剧。
      - Many workers would be unemployed, so governments might have to provide a basic income.
      - I suspect that people without technical skills would suffer most, while the owners of the robots got richer.
      - Work gives us a sense of purpose, so we would need to find meaning in art, family or education instead.
      - Goods would be cheaper and life would be easier, although drivers and factory workers would lose their jobs.
closing: {en: "Thank you, that's all I need. Welcome to the school!", zh: 谢谢，我了解得差不多了。欢迎来到我们学校！}

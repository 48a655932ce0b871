scene_id: supermarket
title: {en: At the supermarket, zh: 在超市找东西}
level: A1
minutes: 4
setting:
  en: "You need milk, eggs and rice, but you cannot find them. The rice is on a very high shelf. Ask a worker."
  zh: 你要买牛奶、鸡蛋和大米，可是找不到。大米放在很高的货架上。去问问店员吧。
roles:
  agent:
    name: {en: Supermarket worker, zh: 超市店员}
    persona: "It is his first day; nervous, tall and very keen to help."
    voice: male
  user: {en: A shopper, zh: 顾客}
vocabulary:
  must: {where: 在哪里, milk: 牛奶, rice: 大米, left: 左边, help: 帮忙}
  bonus: {shelf: 货架, next to: 在……旁边, excuse me: 打扰一下}
grammar: [word_order, agreement]
patterns: ["Where is the ...?", "Do you have any ...?", "Can you help me?"]

stages:
  - id: milk
    goal: {en: Ask where the milk is., zh: 问问牛奶在哪儿。}
    lines:
      A1: {en: "Hello! It's my first day. What do you need?", zh: 你好！我第一天上班。你要找什么？}
      A2: {en: "Hello! It's my first day, and you're my first customer. What do you need?", zh: 你好！我第一天上班，你是我的第一位顾客。要找什么？}
    starter: Where is ...
    examples:
      - {en: "Where is the milk?", zh: 牛奶在哪儿？}
      - {en: I can't find the milk., zh: 我找不到牛奶。}
      - {en: "Milk, please.", zh: 我找牛奶。}
      - "Excuse me, do you have milk?"
      - I'm looking for milk.
      - "Where can I get some milk?"
      - "I need milk, eggs and rice."
    wrong: [My name is Lily., "Where is the door?", It's my first day too.]
    reply: {en: I know that one!, zh: 这个我知道！}

  - id: check
    goal: {en: Say back where the milk is., zh: 把牛奶的位置复述一遍。}
    lines:
      A1: {en: "The milk is on the left, by the bread. Sorry, what did I say?", zh: 牛奶在左边，面包旁边。不好意思，我刚才怎么说的？}
      A2: {en: "The milk is on the left, next to the bread. Can you say that back to me?", zh: 牛奶在左边，面包旁边。你能复述一遍吗？}
    starter: It's on ...
    examples:
      - {en: "It's on the left, by the bread.", zh: 在左边，面包旁边。}
      - {en: On the left., zh: 在左边。}
      - {en: Next to the bread., zh: 在面包旁边。}
      - Left.
      - The milk is near the bread.
      - I go left and look for the bread.
      - "By the bread, right?"
    wrong: [It's by the fish., I like bread., It's upstairs.]
    reply: {en: "Yes, that's it!", zh: 对，就是那儿！}

  - id: eggs
    goal: {en: Ask about the eggs., zh: 问问鸡蛋。}
    lines:
      A1: {en: "What is next on your list?", zh: 你单子上的下一样是什么？}
      A2: {en: "That went well! What's next on your list?", zh: 还挺顺利！你单子上的下一样是什么？}
    starter: Do you have ...
    examples:
      - {en: "Do you have any eggs?", zh: 你们有鸡蛋吗？}
      - {en: "Where are the eggs?", zh: 鸡蛋在哪儿？}
      - {en: Eggs., zh: 鸡蛋。}
      - I need six eggs.
      - I can't find the eggs.
      - Now I want some eggs.
      - "Can you show me the eggs?"
    wrong: [I have a list., "Where is the milk?", This shop is very big.]
    reply: {en: "They are right here, behind me!", zh: 就在这儿，我身后！}

  - id: reach
    goal: {en: Ask him to get the rice for you., zh: 请他帮你把大米拿下来。}
    lines:
      A1: {en: And the rice is up there. It's very high!, zh: 大米在那上面。可高了！}
      A2: {en: "And if you need rice, it's on the top shelf. It's very high!", zh: 要大米的话，在最上面那层。可高了！}
    starter: Can you ...
    examples:
      - {en: "Can you get it for me, please?", zh: 你能帮我拿一下吗？}
      - {en: "Help me, please.", zh: 请帮帮我。}
      - {en: I can't reach it., zh: 我够不着。}
      - Please give me one bag.
      - "You are tall. Can you help?"
      - "Could you take it down?"
      - I need your help with the rice.
    wrong: [I eat rice every day., It's a big shop., This is my rice.]
    reply: {en: "Easy, I'm two metres tall!", zh: 小意思，我有两米高！}

  - id: pay
    goal: {en: Ask where to pay., zh: 问问在哪儿付钱。}
    lines:
      A1: {en: "Now you just need to pay. Any questions?", zh: 现在只差付钱了。有什么要问的吗？}
      A2: {en: "Now you only need to find the checkout. Any more questions?", zh: 现在只要找到收银台就行了。还有什么要问的吗？}
    starter: Where do I ...
    examples:
      - {en: "Where do I pay?", zh: 我在哪儿付钱？}
      - {en: "Where is the checkout?", zh: 收银台在哪儿？}
      - {en: "Can I pay here?", zh: 可以在这儿付吗？}
      - "Where can I pay for this?"
      - "How do I get to the checkout?"
      - "Yes, where?"
      - "Which way do I go to pay?"
    wrong: [I have some money., "Where is the rice?", You are very tall.]
    reply: {en: "You pay over there, by the door.", zh: 在那边付，门口旁边。}

events:
  - id: broken
    after: eggs
    chance: 0.6
    goal: {en: Ask for another box., zh: 请他换一盒。}
    lines:
      A1: {en: "Here you are. Oops! Oh no, two eggs are broken!", zh: 给你。哎呀！糟了，碎了两个鸡蛋！}
      A2: {en: "Here's a box for you. Oops! Oh no, I've broken two of them!", zh: 给你一盒。哎呀！糟了，我打碎了两个！}
    starter: Can I have ...
    examples:
      - {en: "Can I have another box?", zh: 能给我换一盒吗？}
      - {en: "A new box, please.", zh: 请给我一盒新的。}
      - {en: That's OK. Give me that one., zh: 没关系，给我那一盒吧。}
      - "Do you have more?"
      - Don't worry. I'll take a different box.
      - Please change it.
      - "I want good eggs, please."
    wrong: [I have two eggs., Eggs are good for you., "Where is the milk?"]
    reply: {en: "Careful now, here is a new box.", zh: 给你一盒新的，这回我小心点。}

answers:
  - questions: ["What's your name?", "Who are you?", "Do you work here?"]
    answer: {en: I'm Danny. I'm new here., zh: 我叫丹尼，新来的。}
  - questions: ["How much is it?", "How much is the rice?", "How much are the eggs?"]
    answer: {en: "Milk, eggs and rice are two dollars each.", zh: 牛奶、鸡蛋、大米，每样两美元。}
  - questions: ["When do you close?", "Are you open on Sunday?", "What time do you open?"]
    answer: {en: "We're open every day, eight to ten.", zh: 我们每天早八点到晚十点营业。}
  - questions: ["Where are the baskets?", "Can I have a bag?", "Is there a trolley?"]
    answer: {en: Bags and baskets are by the door., zh: 袋子和篮子都在门口。}
  - questions: ["Do you have Chinese food?", "Do you have soy sauce?", "Where are the noodles?"]
    answer: {en: "I think so, in row six.", zh: 应该有，在第六排。}
  - questions: ["Where is the toilet?", "Is there a restroom?", "Can I use the bathroom?"]
    answer: {en: "Sorry, I don't know yet!", zh: 抱歉，我自己还没找着呢！}

departures:
  - kind: leaving
    reply: {en: "Oh, OK! Thank you for coming!", zh: 哦，好的！谢谢光临！}
  - kind: complaint
    reply: {en: I'm so sorry. I'm still learning., zh: 真对不起，我还在学。}
  - kind: question_back
    reply: {en: "Me? I get lost here too!", zh: 我吗？我在这儿也迷路！}
  - kind: refusal
    reply: {en: "OK! Sorry, no problem.", zh: 好的！不好意思，没关系。}
  - kind: remark
    examples: [You are doing well., You are very helpful., Good job!]
    reply: {en: "Really? Thank you! Please tell my boss.", zh: 真的吗？谢谢！请一定告诉我老板。}

closing: {en: Thank you! You are my best customer today., zh: 谢谢！你是我今天最好的顾客。}

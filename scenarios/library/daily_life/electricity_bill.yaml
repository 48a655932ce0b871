scene_id: electricity_bill
title: {en: A bill that is too high, zh: 电费账单太高了}
level: B1
minutes: 6
setting:
  en: "Your electricity bill is usually $60, but this month it is $340. Your meter shows 4215. Call the company."
  zh: 你的电费平时是 60 美元，这个月却是 340 美元。你家电表的读数是 4215。给电力公司打电话吧。
roles:
  agent:
    name: {en: Billing adviser, zh: 账务客服}
    persona: "Treats every odd bill as a detective case, and enjoys it."
    voice: female
  user: {en: A customer, zh: 用户}
vocabulary:
  must: {bill: 账单, meter: 电表, reading: 读数, charge: 收费, estimate: 估算}
  bonus: {due: 到期的, late fee: 滞纳金, in writing: 以书面形式}
grammar: [comparison, tense, number]
patterns: [I'm calling about ..., It's much higher than ..., "Could you confirm that in writing?"]

stages:
  - id: query
    goal: {en: Say what is wrong with the bill., zh: 说明账单有什么问题。}
    lines:
      A2: {en: "City Power, billing team. How can I help?", zh: 城市电力账务部。有什么可以帮您？}
      B1: {en: "City Power, billing team. What mystery can I solve for you today?", zh: 城市电力账务部。今天有什么谜案要我来破？}
    starter: I'm calling about ...
    examples:
      - {en: I'm calling about my bill. It's much higher than usual., zh: 我想问一下账单，比平时高太多了。}
      - {en: My bill is too high., zh: 我的账单太高了。}
      - {en: "You've charged me 340 dollars, and that can't be right.", zh: 你们收了我 340 美元，这肯定不对。}
      - I think there's a mistake on my bill.
      - "Why is my electricity so expensive this month?"
      - I've been overcharged.
      - "I usually pay sixty, but this one is three hundred and forty."
    wrong: [I'd like to open a bank account., My lights are very bright., My bill is fine.]
    reply: {en: "Ooh, let's investigate.", zh: 哦，那我们来查一查。}

  - id: usual
    goal: {en: Say how much you usually pay., zh: 说说你平时交多少。}
    lines:
      A2: {en: "How much do you usually pay?", zh: 您平时交多少？}
      B1: {en: "First clue, please. What does a normal month cost you?", zh: 先要第一条线索。您平常一个月交多少？}
    cues: [sixty, "60"]
    starter: I usually pay ...
    examples:
      - {en: I usually pay about sixty dollars., zh: 我平时交六十美元左右。}
      - {en: Sixty., zh: 六十。}
      - {en: Around $60 a month., zh: 每月 60 美元上下。}
      - It's never been more than sixty or so.
      - Normally it's only 60.
      - Last month it was sixty dollars.
      - "About a sixth of this, sixty dollars."
    wrong: [I pay by card., Three hundred and forty., On the first of the month.]
    reply: {en: That's quite a jump., zh: 那可涨了不少。}

  - id: changes
    goal: {en: Say if anything has changed at home., zh: 说说家里有没有什么变化。}
    lines:
      A2: {en: "Has anything changed at home? A new heater, or guests?", zh: 家里有什么变化吗？添了取暖器，或者来了客人？}
      B1: {en: "Let's rule out the usual suspects. Any new heaters, guests or big machines this month?", zh: 先排除常见的嫌疑。这个月添过取暖器、大电器，或者来过客人吗？}
    starter: "No, nothing has ..."
    examples:
      - {en: "No, nothing has changed.", zh: 没有，什么都没变。}
      - {en: "I was away for two weeks, actually.", zh: 其实我还出门了两个星期。}
      - {en: Only a rice cooker., zh: 只添了个电饭锅。}
      - "No."
      - My parents stayed for a few days.
      - "Yes, I bought a small heater, but I rarely use it."
      - Everything is the same as before.
    wrong: [The bill came on Monday., I want my money back., I usually pay by card.]
    reply: {en: That doesn't explain such a big bill., zh: 这可解释不了这么高的账单。}

  - id: meter
    goal: {en: "Give the meter reading: 4215.", zh: 报出电表读数：4215。}
    lines:
      A2: {en: "Could you read me the number on your meter?", zh: 能给我念一下电表上的数字吗？}
      B1: {en: "Now for the key witness. What does your meter actually say?", zh: 现在请关键证人出场。您的电表上到底是多少？}
    cues: ["4215"]
    starter: The meter says ...
    examples:
      - {en: The meter says four two one five., zh: 电表上是 4215。}
      - {en: "4215.", zh: 4215。}
      - {en: It's four thousand two hundred and fifteen., zh: 是四千二百一十五。}
      - Forty-two fifteen.
      - The reading is 4215.
      - "Let me look. Four, two, one, five."
      - "I took a photo, and it shows 4215."
    wrong: [It says 9870., It's next to the door., Sixty dollars.]
    reply: {en: "Case solved: we guessed your reading, and guessed badly!", zh: 破案了：读数是我们估的，而且估得离谱！}

  - id: correct
    goal: {en: Ask her to correct the bill., zh: 请她更正账单。}
    lines:
      A2: {en: "The right amount is fifty-eight dollars. What would you like me to do?", zh: 正确的金额是五十八美元。您希望我怎么处理？}
      B1: {en: "By my sums you only owe fifty-eight dollars. What would you like me to do about it?", zh: 照我算，您只该交五十八美元。您希望我怎么处理？}
    starter: Could you send me ...
    examples:
      - {en: "Could you send me a new bill, please?", zh: 能给我寄一份新账单吗？}
      - {en: Please correct it., zh: 请改过来。}
      - {en: Cancel the old bill and charge me fifty-eight., zh: 把旧账单作废，收我五十八。}
      - I'd like the right amount in writing.
      - "Change it to 58, please."
      - "Can you fix it today and email me?"
      - I only want to pay for what I used.
    wrong: [I'll pay the 340 dollars., My meter is outside., You're a good detective.]
    reply: {en: A new bill will be in your inbox tonight., zh: 新账单今晚就发到您的邮箱。}

  - id: next_time
    goal: {en: Ask how to stop this happening again., zh: 问问怎样避免再出现这种情况。}
    lines:
      A2: {en: "The computer may guess again next month. Any questions about that?", zh: 下个月电脑可能还会估算。您有什么要问的吗？}
      B1: {en: "I should warn you that the computer may guess again next month. Anything you'd like to ask?", zh: 得提醒您，下个月电脑可能还会估算。您有什么想问的吗？}
    starter: How can I stop ...
    examples:
      - {en: "How can I stop this from happening again?", zh: 怎样才能避免再出现这种情况？}
      - {en: "Can I send you the reading myself?", zh: 我可以自己报读数吗？}
      - {en: "What should I do next month?", zh: 我下个月该怎么做？}
      - "Is there a way to avoid that?"
      - "Could someone come and read my meter?"
      - "Can I get a smart meter?"
      - "How do I make sure the bill is right?"
      - "What if it happens again?"
    wrong: ["What time do you close?", I have a computer too., Next month is June.]
    reply: {en: The easiest way is to send us a meter photo each month., zh: 最简单的办法是每月给我们发一张电表照片。}

events:
  - id: late_fee
    after: correct
    chance: 0.6
    goal: {en: Ask her to remove the late fee., zh: 请她取消滞纳金。}
    lines:
      A2: {en: "Oh dear, there's also a fifteen-dollar late fee. Is that OK?", zh: 哎呀，还有十五美元的滞纳金。可以吗？}
      B1: {en: "Hmm, the system has added a fifteen-dollar late fee as well. Are you happy to pay that?", zh: 嗯，系统还加了十五美元的滞纳金。您愿意付吗？}
    starter: I don't think I should ...
    examples:
      - {en: "I don't think I should pay that, as it was your mistake.", zh: 我觉得不该由我付，因为是你们弄错了。}
      - {en: Please remove it., zh: 请取消。}
      - {en: "No, that's not fair.", zh: 不行，这不公平。}
      - "Could you cancel the fee?"
      - "Why should I pay? The bill was wrong."
      - "No, I'm not."
      - I'd like you to take that off.
    wrong: ["Yes, that's fine.", I was late for work., The bill came on Monday.]
    reply: {en: "Quite right, it's gone.", zh: 说得对，已经取消了。}

answers:
  - questions: ["What's your name?", "Who am I speaking to?", "Can I have your name?"]
    answer: {en: "I'm Ruth, in billing.", zh: 我是账务部的露丝。}
  - questions: ["When do I have to pay?", "When is it due?", "Should I pay now?"]
    answer: {en: Pay nothing until we've checked it. Then you have two weeks., zh: 查清之前先别付。之后您有两周时间。}
  - questions: ["Will you cut off my power?", "Will I lose my electricity?", "Are you going to turn it off?"]
    answer: {en: "No, your lights are staying on.", zh: 不会，您家不会停电。}
  - questions: ["Where is my meter?", "How do I read the meter?", "What is a meter?"]
    answer: {en: "It's a grey box with numbers, usually near your front door.", zh: 是个带数字的灰盒子，一般在大门附近。}
  - questions: ["Do you need my account number?", "Do you need my name?", "Can you see my account?"]
    answer: {en: I found your account from your phone number., zh: 我已经通过您的电话号码查到账户了。}
  - questions: ["Have prices gone up?", "Is electricity more expensive now?", "Did the price change?"]
    answer: {en: "No, our prices haven't changed this year.", zh: 没有，今年电价没变。}

departures:
  - kind: leaving
    reply: {en: All right. I'll keep the case open for you., zh: 好的，这个案子我先给您留着。}
  - kind: complaint
    reply: {en: I'm sorry. A bill like that would upset anyone., zh: 很抱歉。收到这样的账单，谁都会不高兴。}
  - kind: question_back
    reply: {en: "Me? I read my own meter every Sunday, for fun.", zh: 我吗？我每周日都抄自家电表，就图个乐。}
  - kind: refusal
    at: meter
    reply: {en: "Without the reading, I can't change the bill.", zh: 没有读数，我没法改账单。}
    next: stay
  - kind: remark
    examples: [I can't afford this., I don't have that much money., I was shocked when I saw it.]
    reply: {en: Don't worry. You'll only pay for what you used., zh: 别担心，您用了多少就付多少。}

closing: {en: Another case closed. Thanks for calling City Power!, zh: 又结了一案。感谢致电城市电力！}

scene_id: phone_message
title: Taking a message
level: B1
minutes: 5
setting: You answer the phone at work.
roles:
  agent:
    name: Caller
    persona: Friendly and direct.
  user: An assistant
stages:
- id: greet
  goal: Greet the caller and give your name.
  lines:
    B1: Hello? Is that Green Travel?
  starter: Good morning, ...
  examples:
  - Good morning, this is Li Hua.
  - Hello, Anna speaking.
  - Hi, yes, my name is Tom.
  - Good afternoon, Green Travel, Wei speaking.
- id: away
  goal: Say that Ms Lee is out and offer to take a message.
  lines:
    B1: Could I speak to Ms Lee, please?
  starter: I'm afraid ...
  examples:
  - I'm afraid she's out. Can I take a message?
  - She isn't here. Would you like to leave a message?
  - Sorry, she's in a meeting. Shall I give her a message?
  - She's away today, but I can take a message.
- id: message
  goal: Read the message back.
  lines:
    B1: Please tell her that Mr Clark will arrive on Thursday by train. Can you read that back?
  starter: Mr Clark will ...
  examples:
  - Mr Clark will arrive on Thursday by train.
  - He's coming by train on Thursday.
  - Mr Clark, Thursday, by train.
  - So Mr Clark arrives Thursday on the train.
- id: back
  goal: Say when she will be back.
  lines:
    B1: When will she be back?
  starter: She'll be back ...
  examples:
  - She'll be back at three.
  - Tomorrow morning.
  - In about an hour.
  - Next Monday.
- id: often
  goal: Say how often she checks her email.
  lines:
    B1: How often does she check her email?
  starter: She checks it ...
  examples:
  - She checks it every hour.
  - Twice a day.
  - All the time.
  - Only in the morning.
closing: Goodbye!

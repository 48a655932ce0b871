scene_id: post_office
title: At the post office
level: A1
minutes: 5
setting: You want to send a parcel.
roles:
  agent:
    name: Clerk
    persona: Friendly and direct.
  user: A customer
stages:
- id: purpose
  goal: Say what you want to do.
  lines:
    A1: Hello. How can I help you?
  starter: I want to ...
  examples:
  - I want to send a parcel.
  - I'd like to post this box.
  - Can I send this, please?
  - I need to mail a package.
  - I have a letter to send.
- id: country
  goal: Say where it is going.
  lines:
    A1: Where is it going?
  starter: It's going to ...
  examples:
  - It's going to China.
  - To Beijing, please.
  - Japan.
  - I'm sending it to my friend in London.
  - To my home in Shanghai.
- id: contents
  goal: Say what is inside.
  lines:
    A1: What is in the box?
  starter: There are ...
  examples:
  - There are some books.
  - Just clothes.
  - It's a gift, a toy.
  - Two shirts and some tea.
  - Only chocolate.
- id: speed
  goal: Choose fast or slow post.
  lines:
    A1: Do you want express or standard?
  starter: I'd like ...
  examples:
  - I'd like express, please.
  - Standard is fine.
  - The fast one.
  - The cheaper one, please.
  - Express.
- id: pay
  goal: Say how you will pay.
  lines:
    A1: That's twenty pounds. How will you pay?
  starter: I'll pay ...
  examples:
  - I'll pay by card.
  - Cash, please.
  - Can I use my phone?
  - By credit card.
  - Here is twenty pounds.
closing: Thank you. Goodbye!

scene_id: left_on_a_train
title: Lost property
level: B1
minutes: 5
setting: You left something on a train and go to the lost property office.
roles:
  agent:
    name: Station officer
    persona: Patient and thorough.
  user: A passenger
stages:
- id: item
  goal: Say what you lost and what colour it is.
  lines:
    B1: What have you lost, and what colour is it?
  starter: I've lost a ...
  examples:
  - I've lost a black backpack.
  - My umbrella. It's red.
  - A brown wallet.
- id: time
  goal: Say what time your train arrived.
  lines:
    B1: What time did your train get in?
  starter: It arrived at ...
  examples:
  - It arrived at half past nine.
  - At about six in the evening.
  - Ten fifteen.
- id: seat
  goal: Say where you were sitting.
  lines:
    B1: Where on the train were you sitting?
  starter: I was sitting ...
  examples:
  - I was sitting in coach B.
  - Near the door in the last carriage.
  - By the window at the front.
- id: reference
  goal: Read the reference number back.
  lines:
    B1: Your reference number is 4729. Could you read it back to me?
  starter: It's ...
  examples:
  - It's 4729.
  - Four seven two nine.
  - My reference is 4729.
closing: We'll be in touch.

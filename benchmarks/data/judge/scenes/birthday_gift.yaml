scene_id: birthday_gift
title: Choosing a present
level: A2
minutes: 5
setting: You look for a present in a shop.
roles:
  agent:
    name: Assistant
    persona: Friendly and direct.
  user: A shopper
stages:
- id: who
  goal: Say who the present is for.
  lines:
    A2: Who is it for?
  starter: It's for ...
  examples:
  - It's for my mother.
  - My best friend.
  - A colleague.
  - For my little brother.
- id: likes
  goal: Say what the person likes.
  lines:
    A2: What do they like?
  starter: She likes ...
  examples:
  - She likes flowers.
  - He loves football.
  - Books and music.
  - She's into cooking.
- id: budget
  goal: Say how much you can spend.
  lines:
    A2: How much would you like to spend?
  starter: I can spend ...
  examples:
  - I can spend thirty dollars.
  - About fifty.
  - Not more than twenty.
  - Up to a hundred dollars.
- id: wrap
  goal: Say if you want it wrapped.
  lines:
    A2: Shall I wrap it for you?
  starter: Yes, please ...
  examples:
  - Yes, please.
  - No, thanks.
  - Yes, in blue paper.
  - No, I'll do it myself.
- id: card
  goal: Say what to write on the card.
  lines:
    A2: What shall I write on the card?
  starter: Please write ...
  examples:
  - Please write "Happy birthday, Mum".
  - Just "Best wishes".
  - '"With love from Lin".'
  - Write "Thank you for everything".
closing: Goodbye!

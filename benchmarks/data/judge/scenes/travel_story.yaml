scene_id: travel_story
title: Talking about a trip
level: B1
minutes: 5
setting: A colleague asks about your holiday.
roles:
  agent:
    name: Colleague
    persona: Interested and chatty.
  user: Yourself
stages:
- id: where
  goal: Say where you went.
  lines:
    B1: You're back! Where did you go?
  starter: I went to ...
  examples:
  - I went to Italy.
  - We spent a week in Thailand.
  - I visited my hometown.
  - To the mountains.
  - I just stayed at home.
- id: best
  goal: Describe the best part.
  lines:
    B1: What was the best part?
  starter: The best part was ...
  examples:
  - The best part was the food.
  - I loved swimming in the sea.
  - Seeing my old friends.
  - The views were amazing.
  - We went to a wonderful museum.
- id: problem
  goal: Describe something that went wrong.
  lines:
    B1: Did anything go wrong?
  starter: Unfortunately, ...
  examples:
  - Unfortunately, our flight was delayed.
  - I lost my passport.
  - It rained every day.
  - The hotel was dirty.
  - No, everything was fine.
- id: advice
  goal: Give some advice for visiting.
  lines:
    B1: Any tips if I go?
  starter: You should ...
  examples:
  - You should go in spring.
  - Book your tickets early.
  - Take some warm clothes.
  - Don't miss the night market.
  - Learn a few local words.
closing: I must go there one day.

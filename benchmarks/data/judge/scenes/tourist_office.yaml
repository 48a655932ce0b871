scene_id: tourist_office
title: At the tourist office
level: B1
minutes: 5
setting: You have one day in a new city.
roles:
  agent:
    name: Adviser
    persona: Friendly and direct.
  user: A tourist
stages:
- id: recommend
  goal: Ask for a recommendation.
  lines:
    B1: Welcome! How can I help?
  starter: Could you recommend ...
  examples:
  - Could you recommend something to see?
  - What's worth visiting here?
  - I've only got one day. Where should I go?
  - What are the main sights?
  - Any suggestions for things to do?
- id: interests
  goal: Say what interests you.
  lines:
    B1: What sort of thing are you interested in?
  starter: I'm interested in ...
  examples:
  - I'm interested in history and old buildings.
  - I love art galleries.
  - Anything outdoors.
  - Mainly local food.
  - I'm not keen on museums, but I like markets.
- id: budget
  goal: Say how much you want to spend.
  lines:
    B1: And what's your budget?
  starter: I can spend ...
  examples:
  - I can spend about fifty euros.
  - Not more than a hundred.
  - As little as possible.
  - Money isn't a problem.
  - Around thirty each.
- id: confirm
  goal: Repeat the directions to check them.
  lines:
    B1: Take the number 4 tram and get off at the castle.
  starter: So I take ...
  examples:
  - So I take the number 4 tram to the castle?
  - Tram 4, and I get off at the castle.
  - The number 4, right?
  - So that's tram four as far as the castle.
  - 'Let me check: number 4, castle stop.'
closing: Enjoy your day!

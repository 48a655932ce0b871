scene_id: cinema
title: At the cinema
level: A1
minutes: 5
setting: You want to see a film tonight.
roles:
  agent:
    name: Ticket seller
    persona: Quick and cheerful.
  user: A customer
stages:
- id: film
  goal: Say what film you want to see.
  lines:
    A1: Hi! What do you want to see?
  starter: I want to see ...
  examples:
  - I want to see Spider-Man.
  - The new comedy, please.
  - A film for children.
  - I'd like to watch Frozen.
  - The action film.
- id: time
  goal: Choose a time.
  lines:
    A1: It is on at five, seven and nine. What time?
  starter: At ...
  examples:
  - At seven, please.
  - Five o'clock.
  - The nine o'clock show.
  - Seven is good.
  - I'd like the late one.
- id: tickets
  goal: Say how many tickets you want.
  lines:
    A1: How many tickets?
  starter: '..., please.'
  examples:
  - Two tickets, please.
  - Just one.
  - Three, please.
  - I need four tickets.
  - One adult and one child.
- id: seats
  goal: Say where you want to sit.
  lines:
    A1: Where do you want to sit?
  starter: In the ...
  examples:
  - In the middle, please.
  - At the back.
  - Near the front.
  - Row F, please.
  - I want to sit near the door.
- id: snack
  goal: Order a snack or say no.
  lines:
    A1: Do you want any food or drink?
  starter: I'd like ...
  examples:
  - I'd like some popcorn.
  - A cola, please.
  - No, thank you.
  - Just water.
  - Yes, an ice cream.
closing: Enjoy the film!

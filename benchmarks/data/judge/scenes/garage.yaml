scene_id: garage
title: At the garage
level: B1
minutes: 5
setting: Your car needs a repair.
roles:
  agent:
    name: Mechanic
    persona: Friendly and direct.
  user: A driver
stages:
- id: car
  goal: Give the make and the year of your car.
  lines:
    B1: What make is it, and what year?
  starter: It's a ...
  examples:
  - It's a Toyota from 2015.
  - A 2019 Ford.
  - Honda, 2012.
  - It's a BYD. I think it's 2021.
- id: fault
  goal: Describe the problem and say when it happens.
  lines:
    B1: What's wrong with it, and when does it happen?
  starter: It ...
  examples:
  - It shakes when I brake.
  - There's a noise every time I turn left.
  - It won't start on cold mornings.
  - The engine gets hot when I drive fast.
- id: quote
  goal: Check the price.
  lines:
    B1: That will be 230 pounds, including parts. OK?
  starter: So that's ...
  examples:
  - So that's 230 pounds.
  - 230, including parts?
  - Two hundred and thirty in total, right?
  - OK, 230 with the parts.
- id: miles
  goal: Say how far you drive each week.
  lines:
    B1: How far do you drive each week?
  starter: I drive about ...
  examples:
  - I drive about a hundred miles.
  - Fifty kilometres.
  - Not far, maybe twenty miles.
  - Around 300 km.
- id: disagree
  goal: Say that you do not want new tyres.
  lines:
    B1: You should get four new tyres too. Shall I fit them?
  starter: No, ...
  examples:
  - No, I don't want new tyres.
  - Not this time, thanks.
  - No, the old ones are fine.
  - I'd rather keep these.
closing: Goodbye!

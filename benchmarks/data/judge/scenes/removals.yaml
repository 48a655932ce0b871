scene_id: removals
title: Booking a removal firm
level: B1
minutes: 5
setting: You are moving house and call a removal firm.
roles:
  agent:
    name: Planner
    persona: Organised and friendly.
  user: A customer
stages:
- id: route
  goal: Say where you are moving to.
  lines:
    B1: Where are you moving to?
  starter: I'm moving to ...
  examples:
  - I'm moving to Bristol.
  - Just across town.
  - To a flat near the university.
  - A village outside Leeds.
  - Two streets away.
- id: things
  goal: Say what large things you have.
  lines:
    B1: What are the biggest things we'd be carrying?
  starter: I have ...
  examples:
  - I have a sofa and a double bed.
  - A fridge and a washing machine.
  - Just a desk.
  - A wardrobe and lots of boxes.
  - Nothing very big.
- id: access
  goal: Say how easy it is to get in.
  lines:
    B1: Is there a lift, or any trouble with access?
  starter: There's ...
  examples:
  - There's a lift.
  - No lift, and I'm on the fourth floor.
  - It's on the ground floor.
  - The stairs are narrow.
  - No, it's easy to get in.
- id: packing
  goal: Say whether you want help packing.
  lines:
    B1: Shall we pack for you, or will you do it?
  starter: I'll ...
  examples:
  - I'll pack everything myself.
  - Please do it for me.
  - Just the kitchen things.
  - I only need some boxes.
  - Yes, I'd like the packing service.
- id: discount
  goal: Ask for a lower price.
  lines:
    B1: That comes to six hundred pounds.
  starter: Could you ...
  examples:
  - Could you make it cheaper?
  - Is there any discount?
  - That's a lot. How about five hundred?
  - Can you do a better price?
  - Would it cost less on a weekday?
closing: I'll send the quote today.

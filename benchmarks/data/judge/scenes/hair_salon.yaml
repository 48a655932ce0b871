scene_id: hair_salon
title: At the hairdresser's
level: A2
minutes: 5
setting: You need a haircut.
roles:
  agent:
    name: Hairdresser
    persona: Friendly and direct.
  user: A customer
stages:
- id: booking
  goal: Say whether you have an appointment, and give your name.
  lines:
    A2: Hello! Do you have an appointment?
  starter: Yes, it's under ...
  examples:
  - Yes, it's under Wang.
  - Yes, at two o'clock. My name is Liu.
  - No, I don't. I'm Amy.
  - I booked online. The name is Chen.
  - No, but can you fit me in? I'm Leo.
- id: style
  goal: Say what you want done.
  lines:
    A2: What would you like today?
  starter: I'd like ...
  examples:
  - I'd like a trim, please.
  - Can you cut it short?
  - Just a little off the sides.
  - I want to dye it brown.
  - A wash and cut, please.
- id: water
  goal: Say if the water is all right.
  lines:
    A2: Is the water too hot?
  starter: It's ...
  examples:
  - It's fine, thanks.
  - It's a bit too hot.
  - No, it's perfect.
  - A little cold.
  - Yes, can you make it cooler?
- id: weekend
  goal: Talk about your plans for the weekend.
  lines:
    A2: Any plans for the weekend?
  starter: I'm going to ...
  examples:
  - I'm going to visit my parents.
  - I'll go to a party on Saturday.
  - Not really, just relaxing.
  - I have to work.
  - We're going to see a film.
- id: phone
  goal: Give your phone number.
  lines:
    A2: Can I have your phone number for our records?
  starter: My number is ...
  examples:
  - My number is 555 0134.
  - It's 07700 900123.
  - Sure, 555 0199.
  - You can call me on 555 0172.
  - Yes, it is 020 7946 0011.
closing: See you next time!

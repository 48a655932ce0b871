scene_id: clinic_desk
title: Booking a check-up
level: A2
minutes: 5
setting: You ring a clinic.
roles:
  agent:
    name: Receptionist
    persona: Friendly and direct.
  user: A patient
stages:
- id: who
  goal: Give your name and your date of birth.
  lines:
    A2: Can I have your name and date of birth?
  starter: My name is ...
  examples:
  - My name is Li Na, and I was born on 3 May 1990.
  - Tom Brown, the first of June 1985.
  - I'm Wang Wei. My birthday is 12 March 2001.
  - Chen Yu, 9 October 1978.
- id: day
  goal: Say which day you can come.
  lines:
    A2: Which day can you come?
  starter: I can come on ...
  examples:
  - I can come on Monday.
  - Tomorrow.
  - The tenth of April.
  - Next Thursday, please.
- id: slot
  goal: Repeat the day and the time of your appointment.
  lines:
    A2: You're booked for Tuesday at 3 o'clock. Could you repeat that?
  starter: It's on ...
  examples:
  - It's on Tuesday at three.
  - Tuesday, 3 o'clock.
  - Three o'clock on Tuesday.
  - OK, Tuesday at 3 pm.
- id: reason
  goal: Say what is wrong and how long you have had it.
  lines:
    A2: What's the trouble, and how long have you had it?
  starter: I've had ...
  examples:
  - I've had a cough for a week.
  - My back has hurt since Monday.
  - A headache, for three days.
  - I have a fever. It started yesterday.
- id: weight
  goal: Say how much you weigh.
  lines:
    A2: And how much do you weigh?
  starter: I weigh ...
  examples:
  - I weigh sixty kilos.
  - About 75 kilograms.
  - Fifty-five.
  - 140 pounds.
closing: Goodbye!

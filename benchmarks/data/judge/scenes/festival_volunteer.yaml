scene_id: festival_volunteer
title: Volunteering at a festival
level: B2
minutes: 5
setting: You want to help at a local music festival and meet the organiser.
roles:
  agent:
    name: Organiser
    persona: Busy but warm.
  user: A volunteer
stages:
- id: reason
  goal: Explain why you want to volunteer.
  lines:
    B2: What made you want to volunteer with us?
  starter: I'd like to volunteer because ...
  examples:
  - I'd like to give something back to the community.
  - I love live music.
  - I want to gain experience in events.
- id: team
  goal: Choose a team and give a reason.
  lines:
    B2: Would you rather work on the gate or in the kitchen, and why?
  starter: I'd rather ... because ...
  examples:
  - I'd rather work on the gate because I like meeting people.
  - The kitchen, as I'm a good cook.
  - The gate, since I enjoy being outdoors.
- id: hours
  goal: Say how many hours you can work.
  lines:
    B2: How many hours could you give us over the weekend?
  starter: I could do ...
  examples:
  - I could do eight hours.
  - About five hours each day.
  - Twelve in total.
- id: briefing
  goal: Confirm when and where the briefing is.
  lines:
    B2: The briefing is at half past eight in the blue tent. Could you confirm that?
  starter: So it's at ... in ...
  examples:
  - So it's at half past eight in the blue tent.
  - Eight thirty, blue tent.
  - I'll be in the blue tent at 8:30.
closing: Welcome to the team!

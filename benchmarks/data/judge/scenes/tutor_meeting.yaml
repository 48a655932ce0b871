scene_id: tutor_meeting
title: Asking for an extension
level: B2
minutes: 5
setting: You cannot finish an essay on time.
roles:
  agent:
    name: Dr Hall
    persona: Friendly and direct.
  user: A student
stages:
- id: request
  goal: Ask for more time.
  lines:
    B2: Come in. What did you want to see me about?
  starter: I was wondering if ...
  examples:
  - I was wondering if I could have an extension on my essay.
  - Would it be possible to hand it in late?
  - I need a bit more time for the assignment.
  - I'm afraid I won't make the deadline.
  - Could the due date be pushed back?
- id: reason
  goal: Give a reason.
  lines:
    B2: I see. And why is that?
  starter: The reason is that ...
  examples:
  - The reason is that I've been ill for a week.
  - My laptop broke and I lost my draft.
  - I've had a family emergency.
  - I have three deadlines on the same day.
  - The data took longer to collect than I expected.
- id: progress
  goal: Describe what you have done so far.
  lines:
    B2: How far have you got with it?
  starter: So far I've ...
  examples:
  - So far I've written the introduction and the first section.
  - I've done all the reading and made an outline.
  - About half of it is finished.
  - I have a rough draft, but it needs editing.
  - I've only just started, to be honest.
- id: date
  goal: Propose a new deadline.
  lines:
    B2: When could you realistically hand it in?
  starter: I could ...
  examples:
  - I could hand it in by next Friday.
  - Would Monday be acceptable?
  - I need three more days.
  - By the end of the month.
  - One extra week should be enough.
- id: feedback
  goal: Ask for advice on the essay.
  lines:
    B2: That's agreed. Is there anything you'd like to ask about the essay itself?
  starter: Could you ...
  examples:
  - Could you suggest some more sources?
  - How should I structure the argument?
  - Is my topic too broad?
  - Do you have any advice on the conclusion?
  - What are you looking for in a good essay?
closing: Good luck with it.

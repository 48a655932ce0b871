scene_id: performance_review
title: Giving difficult feedback
level: C1
minutes: 5
setting: You manage someone whose work has slipped.
roles:
  agent:
    name: Jordan
    persona: Friendly and direct.
  user: A team leader
stages:
- id: concern
  goal: State your concern tactfully.
  lines:
    C1: You wanted to see me? Is everything all right?
  starter: I've noticed that ...
  examples:
  - I've noticed that a few deadlines have slipped lately.
  - I'm a little concerned about the quality of your recent reports.
  - You haven't seemed yourself, and it's starting to show in your work.
  - I wanted to have a word about your timekeeping.
  - There's been some feedback from clients that we need to discuss.
- id: example
  goal: Give a specific example.
  lines:
    C1: That's news to me. Can you give me an example?
  starter: For instance, ...
  examples:
  - For instance, the Harper proposal went out three days late.
  - Last Tuesday you missed the client call altogether.
  - The March report had the wrong figures in it.
  - You left halfway through the planning meeting.
  - Twice this month, Priya had to redo your slides.
- id: cause
  goal: Ask what lies behind it.
  lines:
    C1: Fair enough. I suppose I have been distracted.
  starter: Is there anything ...
  examples:
  - Is there anything going on that I should know about?
  - What do you think is behind it?
  - Is the workload too heavy?
  - Would you like to tell me what's been on your mind?
  - Has something changed recently?
- id: support
  goal: Offer support.
  lines:
    C1: My father's been ill, and I've been struggling to keep up.
  starter: I'm sorry to hear that. We could ...
  examples:
  - I'm sorry to hear that. We could lighten your load for a while.
  - Would it help to work from home?
  - Take a few days off, and we'll cover for you.
  - Let me reassign the Harper account.
  - HR offers counselling, if you'd find that useful.
closing: Thanks for being straight with me.

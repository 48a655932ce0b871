scene_id: team_chat
title: A chat with your manager
level: B2
minutes: 5
setting: Your manager asks about your work.
roles:
  agent:
    name: Manager
    persona: Friendly and direct.
  user: An employee
stages:
- id: status
  goal: Report on your progress.
  lines:
    B2: How's the report coming along?
  starter: I've ...
  examples:
  - I've finished the first draft.
  - It's nearly done.
  - I'm a bit behind, I'm afraid.
  - About half of it is written.
- id: block
  goal: Explain what is holding you up.
  lines:
    B2: Is anything holding you up?
  starter: I'm waiting for ...
  examples:
  - I'm waiting for the sales figures.
  - The system keeps crashing.
  - I have too many meetings.
  - No, nothing at the moment.
- id: decline
  goal: Politely turn down the extra work.
  lines:
    B2: Could you also take on the Berlin project?
  starter: I'm afraid ...
  examples:
  - I'm afraid I don't have the time.
  - I'd love to, but I'm fully booked.
  - Sorry, not this month.
  - I'd rather not, as I'm already stretched.
- id: leave
  goal: Ask for a day off.
  lines:
    B2: Anything else from your side?
  starter: Could I ...
  examples:
  - Could I take Friday off?
  - I'd like a day off next week.
  - Is it OK if I'm away on Monday?
  - May I have some leave?
- id: agree
  goal: Agree with the suggestion.
  lines:
    B2: I think we should meet every Monday. What do you say?
  starter: I agree, ...
  examples:
  - I agree, that's a good idea.
  - Yes, Mondays are fine.
  - Sounds good to me.
  - Absolutely.
closing: Goodbye!

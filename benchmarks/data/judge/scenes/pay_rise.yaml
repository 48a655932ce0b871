scene_id: pay_rise
title: Negotiating a pay rise
level: C1
minutes: 5
setting: You believe that you are underpaid.
roles:
  agent:
    name: Manager
    persona: Friendly and direct.
  user: An employee
stages:
- id: open
  goal: Raise the subject of your pay.
  lines:
    C1: You asked for a word. What's on your mind?
  starter: I'd like to discuss ...
  examples:
  - I'd like to discuss my salary, if now is a good time.
  - I was hoping we could review my compensation.
  - I feel my pay no longer reflects my responsibilities.
  - It's been two years since my last rise.
  - I wanted to talk about a pay increase.
- id: case
  goal: Justify it with your achievements.
  lines:
    C1: Budgets are tight. What makes you think it's warranted?
  starter: Over the past year, I've ...
  examples:
  - Over the past year, I've brought in three major clients.
  - I led the migration, which cut costs by fifteen per cent.
  - I've taken on the duties of two people since Sam left.
  - My team has exceeded its targets every quarter.
  - I've been mentoring the juniors on top of my own workload.
- id: figure
  goal: Name a figure.
  lines:
    C1: Suppose I could do something. What did you have in mind?
  starter: I was thinking of ...
  examples:
  - I was thinking of something in the region of ten per cent.
  - Sixty thousand would be in line with the market.
  - An extra five hundred a month.
  - I'd be looking for between eight and twelve per cent.
  - Based on my research, 75,000 seems fair.
- id: pushback
  goal: Respond to the low offer.
  lines:
    C1: The most I can offer is three per cent.
  starter: I appreciate that, but ...
  examples:
  - I appreciate that, but it barely keeps up with inflation.
  - Could we meet halfway, at six?
  - I'd accept that if we review it again in six months.
  - That's rather less than I'd hoped for.
  - Would you consider extra leave or a bonus instead?
- id: close
  goal: Sum up what was agreed.
  lines:
    C1: 'All right: five per cent, and a review in June. Are we agreed?'
  starter: So, to confirm, ...
  examples:
  - So, to confirm, five per cent now and a review in June.
  - Agreed. Five per cent, and we revisit it in the summer.
  - Yes, that's a five per cent rise with another look in June.
  - Just to recap, I get five per cent and we talk again in six months.
  - 'We have a deal: five now, and a June review.'
closing: I'll put it in writing.

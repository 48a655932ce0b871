scene_id: city_debate
title: A debate on city life
level: C1
minutes: 5
setting: You join a panel on the future of your city.
roles:
  agent:
    name: Chair
    persona: Sharp and fair.
  user: A panellist
stages:
- id: issue
  goal: Name the city's most pressing problem.
  lines:
    C1: What is the most pressing problem facing the city?
  starter: The most pressing issue is ...
  examples:
  - The most pressing issue is the cost of housing.
  - Congestion, without a doubt.
  - I'd say the widening gap between rich and poor.
  - Our air is barely fit to breathe.
  - Public services are at breaking point.
- id: remedy
  goal: Propose a remedy.
  lines:
    C1: And what would you do about it?
  starter: I would propose ...
  examples:
  - I would propose building far more social housing.
  - We should charge drivers to enter the centre.
  - Tax empty properties.
  - Invest heavily in public transport.
  - Give local communities more say.
- id: objection
  goal: Answer the objection about cost.
  lines:
    C1: But surely we simply can't afford that?
  starter: On the contrary, ...
  examples:
  - On the contrary, we can't afford not to.
  - It would pay for itself within a decade.
  - We could fund it by cutting waste elsewhere.
  - Admittedly it's costly, but so is inaction.
  - Private investors could share the burden.
- id: forecast
  goal: Predict how the city will change.
  lines:
    C1: Where do you see the city in twenty years?
  starter: I expect ...
  examples:
  - I expect it will be greener and quieter.
  - Much the same, I fear.
  - Cars will have vanished from the centre.
  - It may well have doubled in size.
  - Only the wealthy will be able to live here.
closing: Thank you all for a lively debate.

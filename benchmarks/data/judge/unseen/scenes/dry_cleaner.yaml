scene_id: dry_cleaner
title: At the dry cleaner's
level: A2
minutes: 5
setting: Some of your clothes need cleaning.
roles:
  agent:
    name: Assistant
    persona: Practical and polite.
  user: A customer
stages:
- id: items
  goal: Say what needs cleaning.
  lines:
    A2: Good afternoon. What have you got for us?
  starter: I have ...
  examples:
  - I have two shirts and a suit.
  - This coat needs cleaning.
  - A dress, please.
  - Can you clean these trousers?
  - Just one jacket.
- id: stain
  goal: Explain what made the stain.
  lines:
    A2: There's a stain here. What is it?
  starter: It's ...
  examples:
  - It's red wine.
  - I spilled coffee on it.
  - I think it's ink.
  - Some tomato sauce.
  - I don't know what it is.
- id: repair
  goal: Say if you want the button fixed.
  lines:
    A2: A button is missing too. Shall we fix it?
  starter: Yes, ...
  examples:
  - Yes, please fix it.
  - No, thanks.
  - Yes, that would be great.
  - No, I'll do it myself.
  - Sure, go ahead.
- id: ready
  goal: Say when you need the clothes.
  lines:
    A2: When do you need everything back?
  starter: I need them by ...
  examples:
  - I need them by Friday.
  - Tomorrow, if possible.
  - Next week is fine.
  - Before the weekend.
  - In three days.
- id: pay
  goal: Say if you will pay now or later.
  lines:
    A2: Will you pay now or when you collect?
  starter: I'll pay ...
  examples:
  - I'll pay now.
  - Later, please.
  - When I collect them.
  - Now, by card.
  - I'd like to pay on Friday.
closing: Here is your ticket. See you soon!

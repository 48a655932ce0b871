scene_id: insurance_claim
title: Making an insurance claim
level: B2
minutes: 5
setting: Your flat was damaged.
roles:
  agent:
    name: Claims handler
    persona: Friendly and direct.
  user: A policyholder
stages:
- id: happened
  goal: Explain what happened.
  lines:
    B2: Claims department. Could you tell me what happened?
  starter: What happened was ...
  examples:
  - What happened was that a pipe burst and flooded the kitchen.
  - Someone broke in while we were away.
  - The storm blew part of the roof off.
  - There was a small fire in the bedroom.
  - The washing machine upstairs leaked through my ceiling.
- id: damage
  goal: List what was damaged or lost.
  lines:
    B2: I'm sorry to hear that. What exactly was affected?
  starter: The ... was damaged.
  examples:
  - The carpet and the sofa were ruined.
  - My laptop and some jewellery are gone.
  - The ceiling has collapsed.
  - Mainly the floor and the cupboards.
  - We lost the television and all our books.
- id: evidence
  goal: Say what evidence you have.
  lines:
    B2: Do you have anything to support the claim?
  starter: I have ...
  examples:
  - I have photos and the original receipts.
  - Yes, I took a video straight away.
  - There's a police report.
  - The plumber gave me a written statement.
  - Not yet, but I can get a quote.
- id: dispute
  goal: Challenge the decision politely.
  lines:
    B2: I'm afraid we can only pay half of that.
  starter: I understand, but ...
  examples:
  - I understand, but my policy says that I'm fully covered.
  - That doesn't seem fair. Could you review it?
  - Could you explain why? I've always paid on time.
  - I'd like to speak to your supervisor, please.
  - With respect, half won't cover the repairs.
closing: We'll write to you this week.

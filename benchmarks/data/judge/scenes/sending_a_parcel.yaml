scene_id: sending_a_parcel
title: Sending a parcel
level: A2
minutes: 5
setting: You are sending a parcel at the post office.
roles:
  agent:
    name: Postal clerk
    persona: Calm and careful.
  user: A customer
stages:
- id: where
  goal: Say where the parcel is going.
  lines:
    A2: Good morning. Where is this parcel going?
  starter: It's going to ...
  examples:
  - It's going to China.
  - To London, please.
  - I want to send it to Canada.
- id: inside
  goal: Say what is inside and how much it is worth.
  lines:
    A2: What is inside, and how much is it worth?
  starter: It's ..., and it's worth ...
  examples:
  - It's a sweater, and it's worth thirty dollars.
  - Books, about twenty dollars.
  - Some tea. It cost ten dollars.
- id: speed
  goal: Choose standard or express.
  lines:
    A2: Standard takes ten days and express takes three. Which would you like?
  starter: '..., please.'
  examples:
  - Express, please.
  - Standard is fine.
  - I'd like the fast one.
- id: counter
  goal: Say back which counter to go to.
  lines:
    A2: Please pay at counter six. Which counter do you need?
  starter: Counter ...
  examples:
  - Counter six.
  - I need to go to counter six.
  - Number six.
closing: Your parcel is on its way.

scene_id: room_service
title: Calling room service
level: A2
minutes: 5
setting: You ring the hotel desk from your room.
roles:
  agent:
    name: Desk clerk
    persona: Friendly and direct.
  user: A guest
stages:
- id: room
  goal: Give your room number.
  lines:
    A2: Which room are you calling from?
  starter: I'm in room ...
  examples:
  - I'm in room 214.
  - Room 508.
  - Three oh six.
  - It's 1120.
- id: problem
  goal: Say what is wrong with the room.
  lines:
    A2: What seems to be the problem?
  starter: The ... doesn't work.
  examples:
  - The shower doesn't work.
  - It's too cold.
  - There are no towels.
  - The TV is broken.
- id: fix
  goal: Choose a repair or a new room.
  lines:
    A2: Shall we repair it, or would you like another room?
  starter: I'd like ...
  examples:
  - I'd like another room.
  - Please repair it.
  - A new room, please.
  - Just fix it, thanks.
- id: wake
  goal: Say what time you want your wake-up call.
  lines:
    A2: What time shall we wake you?
  starter: Please wake me at ...
  examples:
  - Please wake me at seven.
  - Six thirty.
  - At 8 am.
  - A quarter to six, please.
- id: food
  goal: Order breakfast.
  lines:
    A2: And what would you like for breakfast?
  starter: I'd like ...
  examples:
  - I'd like eggs and toast.
  - Just coffee and fruit.
  - Pancakes, please.
  - Can I have some porridge?
closing: Goodbye!

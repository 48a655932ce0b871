scene_id: ferry
title: Booking a ferry
level: A2
minutes: 4
setting: You book a night ferry.
roles:
  agent: {name: Clerk, persona: Brisk.}
  user: A passenger
stages:
  - id: who
    goal: Say your name and where you are from.
    lines: {A2: "What's your name, and where are you from?"}
    starter: I'm ...
    examples: ["I'm Li Na, from Wuhan.", My name is Tom and I'm from Leeds., Wang Wei. I come from China.]
  - id: bags
    goal: Say how many bags you have.
    lines: {A2: "How many bags do you have?"}
    starter: I have ...
    examples: [I have two bags., Just one., Three suitcases., "Four, I think."]
  - id: day
    goal: Say which day you want to sail.
    lines: {A2: "Which day do you want to sail?"}
    starter: On ...
    examples: [On Friday., "Tomorrow, please.", The second of July., Next Monday.]
  - id: time
    goal: Say what time you want to leave.
    lines: {A2: "What time do you want to leave?"}
    starter: At ...
    examples: [At nine o'clock., "7:30 pm, please.", Around midnight., Half past ten.]
  - id: meal
    goal: Choose a meal.
    lines: {A2: "Would you like fish, chicken or pasta for dinner?"}
    starter: I'd like ...
    examples: [I'd like the fish., "Chicken, please.", I'll have pasta., The pasta sounds good.]
  - id: deck
    goal: Say where your cabin is.
    lines: {A2: "Your cabin is on deck three, next to the cafe. So where is it?"}
    starter: It's on ...
    examples: [It's on deck three., Next to the cafe., "Deck three, by the cafe.", On deck 3 next to the cafe.]
closing: Have a good trip!

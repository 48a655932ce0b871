scene_id: diner
title: At the diner
level: A2
minutes: 5
setting: You stop at a diner for lunch.
roles:
  agent: {name: Server, persona: Brisk and kind.}
  user: A customer
vocabulary:
  must: {fries: 薯条, to go: 带走}
  bonus: {doggy bag: {en: a box for leftovers, zh: 打包盒（装剩菜用）}}
stages:
  - id: order
    goal: Order something to eat.
    lines: {A2: "Hello! What would you like to eat?"}
    starter: I'd like ...
    examples:
      - {en: "I'd like a burger, please.", zh: 我想要一个汉堡。}
      - {en: "Can I have a salad?", zh: 可以给我一份沙拉吗？}
      - {en: The tomato soup., zh: 番茄汤。}
      - {en: I'll have a sandwich., zh: 我要一个三明治。}
      - {en: Fish and chips for me., zh: 我点炸鱼薯条。}
  - id: size
    goal: Choose a size.
    lines: {A2: "Small, medium or large?"}
    starter: A medium ...
    examples: ["A medium one, please.", Large., Small is fine., The biggest you have., Just the regular size.]
  - id: allergies
    goal: Say if you have any allergies.
    lines: {A2: "Are you allergic to anything?"}
    starter: I'm allergic to ...
    examples:
      - No, I'm not allergic to anything.
      - Not that I know of.
      - Yes, peanuts.
      - I'm allergic to milk.
      - No, nothing.
    branches:
      - when: The customer has an allergy.
        examples: ["Yes, peanuts.", I'm allergic to eggs.]
        next: reaction
    next: place
  - id: reaction
    goal: Describe your reaction.
    lines: {A2: "What happens if you eat it?"}
    starter: I get ...
    examples: [I get a rash., My face swells up., It makes me feel sick., I can't breathe., My skin itches.]
  - id: place
    goal: Say if it is for here or to go.
    lines: {A2: "For here or to go?"}
    starter: To ...
    examples: ["To go, please.", For here., I'll take it with me., I'll eat in., "Takeaway, thanks."]
    follow_ups:
      - goal: Say how many forks you need.
        lines: {A2: "How many forks do you need?"}
        starter: I need ...
        examples: [I need two., Just one., "Three, please."]
  - id: phone
    goal: Give your phone number.
    lines: {A2: "What's your number? We'll text you when it's ready."}
    starter: My number is ...
    examples: [My number is 555 0134., It's 555 0199., You can text 555 0172., "Sure, 555 0110.", 555 0145.]
  - id: price
    goal: Ask about the price.
    lines: {A2: "Here is your food. Any questions?"}
    starter: How much ...
    examples: ["How much is it?", "What do I owe you?", "What's the total?", "How much do I pay?", "What does it cost?"]
events:
  - id: manager
    after: order
    when: The customer asks for the manager.
    triggers: [I want to speak to the manager., "Can I talk to your boss?"]
    goal: Say what the problem is.
    lines: {A2: "I am the manager. What is the problem?"}
    starter: The table is ...
    examples: [The table is dirty., I waited too long., It's too cold in here.]
answers:
  - questions: ["Do you have wifi?", "What's the wifi password?"]
    answer: The wifi is free.
  - questions: ["Where is the restroom?", "Is there a toilet?"]
    answer: It's at the back.
closing: Enjoy your meal!

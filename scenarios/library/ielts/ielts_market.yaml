scene_id: ielts_market
title: {en: "IELTS: a market", zh: 雅思：一个集市}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: household
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's begin by talking about your home. Who do you share it with, if anyone?"}
    examples:
      - I live with my parents and my younger brother. It's a bit crowded at times, but it's nice to have company in the evenings.
      - I rent a flat with two roommates.
      - Nobody. I live alone, and I enjoy the freedom.
    follow_ups:
      - mentions: [roommate, flatmate, classmate]
        lines: {B2: "What makes someone easy to live with?"}
        examples: [Being tidy and quiet at night., Saying openly when something is wrong.]
  - id: coming_home
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What is the first thing you do when you get home?"}
    examples:
      - I change into comfortable clothes and put the kettle on. It's a small routine, but it tells me that the working day is over.
      - I lie on the sofa and check my phone.
      - I feed my dog and take him for a walk.
  - id: night_sky
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about the night sky. Can you see many stars where you live?"}
    examples:
      - Hardly any, unfortunately. The city lights are so bright that on most nights I can only make out the moon and one or two stars.
      - Yes, hundreds, because the air in the countryside is clear.
      - I'm not sure. I never think to look up.
  - id: space
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Would you like to know more about stars and planets?"}
    examples:
      - Yes, I would. I find the size of the universe fascinating, and I'd love to look through a proper telescope one day.
      - Not particularly. Physics was my worst subject.
      - A little, just enough to answer my son's questions.
  - id: bags
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to bags. What do you always carry with you?"}
    examples:
      - I always have my keys, a charger and a small umbrella in my backpack. I like to be prepared, even if it's a bit heavy.
      - Only my phone, so I don't need a bag.
      - My laptop, some books and a bottle of water.
  - id: left_behind
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Have you ever left a bag somewhere by mistake?"}
    examples:
      - Yes, I once left my backpack in a taxi with my passport inside. Luckily, the driver noticed and brought it back that evening.
      - No, never. I always check my seat before I leave.
      - I lost one on a train, and I never found it.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a market that you have visited.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: where it is
        examples: [It's in the old part of Kunming., The market is just round the corner from my home., It is beside the river in a small town.]
      - about: what is sold there
        examples: [They sell fresh fruit and vegetables., You can buy all kinds of street food., The stalls are full of second-hand books and crafts.]
      - about: what you did there
        examples: [I bargained for a teapot., We wandered around and tasted some snacks., I took photos and chatted with the sellers.]
      - about: why you would or would not go again
        examples: [I'd go back because the atmosphere is so lively., "I wouldn't return, as it was too crowded.", It's worth another visit because the prices are low.]
    examples:
      - I'm going to describe a weekend market that's held beside the river in my cousin's town. Farmers bring in vegetables, mushrooms and honey, and at the far end there are stalls selling second-hand books and handmade baskets. I spent a whole morning there, tasting things and trying to bargain, and I came away with an old teapot that I probably paid too much for. I'd definitely go again, mainly because of the atmosphere. Everyone has time to chat, so shopping feels like a social occasion rather than a chore.
      - There's a night market near the station in Changsha. It mostly sells barbecue, drinks and cheap clothes. I went with friends and queued an hour for tofu. I wouldn't go back, because it was too noisy and crowded.
    follow_ups:
      - lines: {B2: "Thank you. Is that market popular with tourists?"}
        examples: ["Yes, it's full of visitors in the holidays.", "No, only local people know about it."]
  - id: markets
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's talk about shopping in general. Why do traditional markets survive in modern cities?"}
    examples:
      - I think they offer something that supermarkets can't. The food is often fresher, and customers build up a relationship with sellers whom they trust.
      - They're cheaper, and older people are used to them.
      - Tourists visit them to experience local culture.
    follow_ups:
      - mentions: [tourist, visitor]
        lines: {B2: "How does a place change when tourists discover it?"}
        examples: [Prices rise and local people stop going., It gets cleaner but loses its character.]
  - id: bargaining
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Is bargaining a fair way to decide a price?"}
    examples:
      - Not entirely. It rewards confident people, while shy customers and visitors pay more for exactly the same thing. A fixed price treats everyone equally.
      - Yes, because both sides agree, and either can walk away.
      - It's reasonable for antiques, but a waste of time for food.
    follow_ups:
      - mentions: [fixed, same, equal]
        lines: {B2: "Should students and older people pay less than others?"}
        examples: ["Yes, since their incomes are lower.", "No, discounts should depend on need."]
  - id: small_shops
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does buying from a small shop compare with buying from a large chain?"}
    examples:
      - Small shops give more personal service and keep money in the community. Chains, however, have a wider choice and can offer lower prices.
      - Big brands are more reliable, and it's easier to get a refund.
      - Independent shops sell more unusual things.
    follow_ups:
      - mentions: [service]
        lines: {B2: "What do you think good customer service involves?"}
        examples: [Honest advice without any pressure to buy., Solving problems quickly and politely.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What would happen to town centres if almost all shopping moved online?"}
    examples:
      - They'd have to reinvent themselves. I expect empty shops would turn into cafes, gyms and homes, since people will always want somewhere to meet.
      - They would be deserted, and many workers would lose their jobs.
      - Stores might become showrooms where you only try things.
closing: Thank you. That is the end of the speaking test.

scene_id: ielts_wild_animal
title: {en: "IELTS: seeing a wild animal", zh: 雅思：见到野生动物}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: home_sounds
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's start with the building that you live in. What can you hear when you open the window?"}
    examples:
      - Mostly traffic, because we're next to a main road. Early in the morning, though, it's quiet enough to hear the birds singing.
      - Children playing, and neighbours dancing to music.
      - Almost nothing. I'm on the twentieth floor, so it's very peaceful.
    follow_ups:
      - mentions: [traffic, car, noise, noisy]
        lines: {B2: "Where do you go when you want some peace and quiet?"}
        examples: [To a small park behind my building., I just stay in and put on my headphones.]
  - id: floor
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Would you rather live on a high floor or near the ground?"}
    examples:
      - On a high floor, definitely. You get more light and a better view, and there are fewer mosquitoes in summer.
      - Near the ground, because I hate waiting for the lift.
      - I don't mind, although ideally I'd have a house with a garden.
  - id: messages
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about keeping in touch. When do you call someone instead of sending a message?"}
    examples:
      - Only when it's urgent or too complicated to type. Otherwise I send a text, so that people can reply when it suits them.
      - I always call my grandparents, as they like to hear my voice.
      - Almost never. Phone calls make me nervous.
  - id: old_friends
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Are you still in contact with anyone from primary school?"}
    examples:
      - Yes, with one friend who used to sit next to me. We live in different cities now, but we meet every Spring Festival.
      - No, we lost touch when my family moved.
      - We have a group chat, but nobody says much.
  - id: drawing
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to drawing. When did you last draw something?"}
    examples:
      - Just last week, actually. I was bored in a meeting, so I drew little cartoon faces all over the edge of my notebook.
      - Years ago, in an art lesson at school. I've no talent for it.
      - Yesterday. I sketch and paint most evenings.
  - id: pictures
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What sort of picture would you choose to hang in your room?"}
    examples:
      - I'd choose a landscape, perhaps a traditional painting of mountains. It would be calming to look at after a long day.
      - A poster of my favourite film, or a family photo.
      - None. I prefer plain, empty walls.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a time when you saw a wild animal or bird.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what animal it was
        examples: [It was a monkey with a long tail., The animal was a small red squirrel., I saw a large white bird.]
      - about: where you were
        examples: [I was hiking on a mountain in Sichuan., We were in a park near my home., I was on a boat in the middle of a lake.]
      - about: what the animal did
        examples: [It jumped down and stole my bread., It stared at us and then ran away., It caught a fish and flew off.]
      - about: why the moment was memorable
        examples: [I remember it because I had never been so close to one., It was unforgettable because it was so unexpected., It made me realise that we must protect nature.]
    examples:
      - I'm going to tell you about the time I saw a deer. I was staying in a mountain village in the north-east, and I'd gone for a walk in the forest before breakfast. Suddenly it stepped onto the path, only a few metres ahead of me. It stood completely still, looked me in the eye, and then jumped over a stream and vanished. The whole thing lasted about ten seconds, and I didn't even reach for my phone. I think that's why it's so memorable. For once I was really looking at something, and I felt like a guest in its home.
      - I came across some wild monkeys when I was climbing Mount Emei. One of them grabbed my bottle, opened it and drank my juice. I'll never forget it, because I had no idea that they were so clever.
    follow_ups:
      - lines: {B2: "Thank you. Are those animals common in your country?"}
        examples: ["Yes, you can see them in many areas.", "No, they're becoming quite rare."]
  - id: favourites
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss wildlife in general. Why do people care more about some animals than others?"}
    examples:
      - It's largely about appearance. We're drawn to animals that look cute or human, like pandas, and ignore insects, even though they may matter more to nature.
      - Some are useful to us, while others are dangerous.
      - Culture and children's stories shape our feelings.
    follow_ups:
      - mentions: [cute, panda, appearance]
        lines: {B2: "How could people be persuaded to protect less attractive animals?"}
        examples: [By showing what would happen without them., Cartoons could make them more popular.]
  - id: zoos
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Can keeping animals in zoos be justified?"}
    examples:
      - I think it can, if the zoo breeds endangered species and gives them enough space. Keeping them purely for entertainment is much harder to defend.
      - No, it's cruel to take away their freedom and put them in cages.
      - Yes, zoos educate children who would never see them otherwise.
    follow_ups:
      - mentions: [children, educate, education]
        lines: {B2: "What do children gain from contact with animals?"}
        examples: [They learn to be gentle and responsible., It makes them curious about science.]
  - id: attitudes
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How do farmers and city people differ in their attitudes to wild animals?"}
    examples:
      - City people tend to be romantic about them, because they only see them on screens. For farmers, they can be a real threat to crops and income.
      - Farmers understand animals better and are less afraid.
      - There's little difference now, as most people support protection.
    follow_ups:
      - mentions: [crop, damage, threat]
        lines: {B2: "Who should pay when protected animals cause damage?"}
        examples: ["The government, since it made the rules.", Insurance companies could cover it.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "If scientists could bring extinct animals back, what might the consequences be?"}
    examples:
      - It would be exciting, but risky. Their habitats have gone, so they might upset the balance of nature or spend their lives in laboratories.
      - People might stop caring about protecting living species.
      - We could learn a lot and repair some of the harm we've done.
closing: Thank you. That is the end of the speaking test.

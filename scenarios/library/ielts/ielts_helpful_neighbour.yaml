scene_id: ielts_helpful_neighbour
title: {en: "IELTS: a helpful neighbour", zh: 雅思：热心的邻居}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: occupation
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. I'd like to begin with a few questions about you. Do you spend your weekdays working or studying?"}
    examples:
      - I'm studying at the moment. I'm in the final year of an economics degree, so most of my week goes on my dissertation.
      - I work as an accountant for a small trading company.
      - Neither, actually. I've just graduated and I'm looking for a job.
    follow_ups:
      - mentions: [university, college, degree]
        lines: {B2: "What do you think is the biggest difference between school and university?"}
        examples: ["You have much more freedom, and nobody checks your homework.", The subjects are more specialised.]
  - id: best_hours
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Which part of your working or studying day goes fastest?"}
    examples:
      - Definitely the morning, because that's when I have the most energy. I start on a task, and before I know it, it's lunchtime.
      - The afternoon, since I have meetings or classes one after another.
      - None of it, to be honest. The whole day drags.
  - id: sleep
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about sleep. What helps you to fall asleep?"}
    examples:
      - Reading usually does the trick. I put my phone away, pick up a novel, and after ten pages I can't keep my eyes open.
      - A hot shower and a dark, quiet room.
      - I don't need any help. I'm so tired that I drop off at once.
  - id: naps
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How do you feel after a nap in the daytime?"}
    examples:
      - Much fresher, as long as I keep it short. Twenty minutes after lunch gives me enough energy for the rest of the day.
      - Terrible. I wake up with a headache and can't sleep at night.
      - I never take naps, because my lunch break is too short.
  - id: shoes
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to shoes. What do you look for when you buy a new pair?"}
    examples:
      - Comfort comes first, because I walk a lot. I always try them on, and if they pinch at all, I won't buy them.
      - The style and colour, as they have to match my clothes.
      - Mainly the price. I wait for a discount online.
  - id: old_shoes
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What do you do with shoes that you no longer wear?"}
    examples:
      - If they're still in good condition, I give them away. There's a donation box outside my building, so it takes no effort at all.
      - I just throw them out, since they're worn out by then.
      - I keep them in boxes under my bed, just in case.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a neighbour who once helped you or your family.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: who the neighbour is
        examples: [She is a retired nurse who lives next door., My neighbour is a young man called Mr Chen., He is a taxi driver from the flat upstairs.]
      - about: what the problem was
        examples: [I had locked myself out., Water was leaking all over our kitchen., My grandmother suddenly fell ill.]
      - about: what the neighbour did
        examples: [She invited me in and called a locksmith., He brought his tools and fixed the pipe., He drove us to the hospital.]
      - about: why you still remember it
        examples: [I remember it because I was so touched by her kindness., It taught me that neighbours can be like family., "I'm still grateful, as he asked for nothing in return."]
    examples:
      - I'd like to talk about Mrs Zhao, a retired nurse who lives across the hall. One evening last winter, I stepped out to take the rubbish down, and the door slammed behind me. I had no key, no phone and no coat. She heard me pacing up and down, so she invited me in, called a locksmith and even made me a bowl of noodles while we waited. The reason it has stayed with me is that I'd barely said hello to her before. I had always thought of the city as a cold place, and that evening changed my mind.
      - My neighbour Mr Liu is a taxi driver. One night my grandmother fell ill and my parents were away. He got out of bed and drove us to the hospital. I'll never forget it, because I was frightened and he made me feel safe.
    follow_ups:
      - lines: {B2: "Thank you. Do you often see this neighbour now?"}
        examples: ["Yes, we chat in the lift almost every day.", "No, sadly we have moved away."]
  - id: strangers
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss neighbours and communities in general. Why do many people today hardly know their neighbours?"}
    examples:
      - I think it's largely because people move so often. If you're only renting for a year, there seems little point in getting to know anyone.
      - They work long hours and just want to rest when they get home.
      - People value their privacy, and their friends are online.
    follow_ups:
      - mentions: [busy, work, time]
        lines: {B2: "What would persuade busy people to give some time to their community?"}
        examples: [Short events at weekends that they can bring their children to., "They'd join in if it solved a real problem, like parking."]
  - id: noise
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Is it better to settle a problem with a neighbour yourself, or to make an official complaint?"}
    examples:
      - I'd say it's better to talk first. People often don't realise that they're being noisy, and a formal complaint can ruin the relationship for years.
      - It's safer to call the building manager, in case they get angry.
      - It depends how serious the problem is.
    follow_ups:
      - mentions: [police, manager]
        lines: {B2: "When should the authorities get involved?"}
        examples: [When someone is in danger or has been threatened., Only if talking has failed several times.]
  - id: generations
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How do older and younger people differ in what they want from a neighbourhood?"}
    examples:
      - Older people tend to want peace, company and a clinic nearby, whereas the young care more about transport links and places to go at night.
      - The elderly need parks, while young parents look for good schools.
      - There's not much difference. Everyone wants to feel safe.
    follow_ups:
      - mentions: [safe, safety]
        lines: {B2: "What makes an area feel safe?"}
        examples: [Good street lighting and plenty of people around., Knowing the people who live next door.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Could online groups ever take the place of local communities?"}
    examples:
      - I doubt it. They're great for sharing interests, but when you're ill or there's an emergency, you need somebody who can actually come to your door.
      - They already have for young people, who make most of their friends on the internet.
      - The two will probably merge, as every building has a group chat.
closing: Thank you. That is the end of the speaking test.

scene_id: ielts_documentary
title: {en: "IELTS: a documentary", zh: 雅思：一部纪录片}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: british}
  user: {en: A candidate, zh: 考生}
stages:
  - id: childhood_town
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. First, I'd like to ask about the place where you grew up. How has it changed since you were small?"}
    examples:
      - It's grown enormously. There used to be fields behind our house, and now there are tall buildings, a shopping centre and even a subway station.
      - It has hardly changed, which is why I like it.
      - It's quieter, because the young people have left the village.
    follow_ups:
      - mentions: [building, mall, subway]
        lines: {B2: "Who has gained most from the new development there?"}
        examples: ["Young people, because there are more jobs.", Anyone who owned a house.]
  - id: town_children
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Is it a good place for children to grow up now?"}
    examples:
      - On the whole, yes. It's safe and the schools are good, although children have less space to play outside than we did.
      - Not really, because of the traffic and pollution.
      - It's lovely for little ones, but teenagers get bored.
  - id: drinks
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about hot drinks. Which do you drink more of, tea or coffee?"}
    examples:
      - Tea, by a long way. I keep a flask of green tea on my desk and top it up with hot water all day.
      - Coffee. I can't wake up without a latte.
      - Neither, as they keep me awake. I just drink water.
  - id: guests
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What do you offer people when they visit your home?"}
    examples:
      - I normally make a pot of tea and put out some fruit. In my family, it would be rude to leave a guest with nothing.
      - Juice or cola, and whatever snacks I have.
      - I rarely have visitors. We meet in restaurants instead.
  - id: punctuality
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to being on time. Do you tend to arrive early or late?"}
    examples:
      - I'm nearly always early. I get anxious about keeping people waiting, so I allow an extra fifteen minutes in case the traffic is bad.
      - Late, I'm afraid, because I take ages to get ready.
      - It depends. I'm on time for work, but not with friends.
  - id: waiting
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How do you pass the time when you have to wait for someone?"}
    examples:
      - I usually reply to messages or listen to a podcast. As long as it's no more than twenty minutes, I don't really mind.
      - I walk around the shops or watch people.
      - I get impatient and keep calling them.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a documentary or video that taught you something new.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what it was about
        examples: [It was a documentary about the ocean., The video was about the history of the Forbidden City., It showed how food is made in different regions.]
      - about: how you came across it
        examples: [A friend recommended it to me., I found it by chance on my phone., Our teacher played it in class.]
      - about: what you learned
        examples: [I learned that plastic can last for centuries., I had no idea that the work took so long., I discovered that every dish has a history.]
      - about: why it made an impression on you
        examples: [The pictures were so beautiful that I couldn't forget them., It moved me because the people were so devoted., It impressed me because it changed the way I live.]
    examples:
      - I'd like to describe a documentary about bees, which followed a family of beekeepers as they travelled across the country. I came across it by accident one night when I couldn't sleep. Before that, I'd only thought of bees as making honey, but I learned that a lot of our fruit wouldn't grow without them, and that they tell each other where flowers are by dancing. It made such an impression because it showed how much we depend on something so small. I've even planted flowers on my balcony since then.
      - My roommate sent me a video about people who restore old clocks in a museum. I found out that one clock can take a year. It impressed me because they were so patient, while I'm always in a hurry.
    follow_ups:
      - lines: {B2: "Thank you. Would you watch it a second time?"}
        examples: ["Yes, I'm sure I missed some details.", Probably not. I prefer to see something new.]
  - id: popularity
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss how people get information from the media. Why are short videos so popular as a way of finding things out?"}
    examples:
      - Mainly because they fit into spare moments. You can get the main idea in a minute, and seeing something is easier than reading about it.
      - They're entertaining and free.
      - The apps know your interests and keep recommending more.
    follow_ups:
      - mentions: [minute, quick, short]
        lines: {B2: "What gets lost when a subject is explained very quickly?"}
        examples: [The details and the evidence., You only hear one side of the story.]
  - id: accuracy
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Is it acceptable for film-makers to change facts to make a true story more exciting?"}
    examples:
      - Only up to a point. Inventing a conversation is harmless, but changing what happened is misleading, because many viewers will take it as history.
      - Yes, a film is entertainment, not a textbook.
      - Never. It's unfair to the real people involved.
    follow_ups:
      - mentions: [history, historical]
        lines: {B2: "Whose job is it to make sure that people understand the past?"}
        examples: [Mainly teachers and museums., We should each check things for ourselves.]
  - id: books
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What are the differences between learning from a film and learning from a book?"}
    examples:
      - A film is more vivid and reaches your emotions, whereas a book goes into greater depth and lets you stop and think at your own pace.
      - Reading needs imagination, but watching is passive.
      - Films are faster and suit beginners better.
    follow_ups:
      - mentions: [imagination, imagine, think]
        lines: {B2: "Do screens weaken children's imagination?"}
        examples: ["Yes, because everything is shown to them.", "No, cartoons can inspire them."]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What might happen if nobody could tell real videos from fake ones?"}
    examples:
      - People might stop believing anything, even genuine evidence. I suspect we'd go back to relying on a few news organisations that we trust.
      - Criminals would find it easy to cheat people.
      - We would need new laws and technology to label them.
closing: Thank you. That is the end of the speaking test.

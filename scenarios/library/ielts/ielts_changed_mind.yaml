scene_id: ielts_changed_mind
title: {en: "IELTS: changing your mind", zh: 雅思：改变主意}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: daily_place
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. I'd like to start with the place where you work or study. How do you get there each day?"}
    examples:
      - I take the subway, which takes about forty minutes. It's packed in the rush hour, but at least I never get stuck in traffic.
      - I walk, because I live on campus.
      - I work from home, so I don't have to travel at all.
    follow_ups:
      - mentions: [subway, bus, metro, train]
        lines: {B2: "What would improve public transport in your area?"}
        examples: [More frequent buses in the evening., Cheaper tickets and a few more lines.]
  - id: breaks
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What do you do when you have a break during the day?"}
    examples:
      - I try to get outside for some fresh air. Even a five-minute walk clears my head after I've been staring at a screen.
      - I chat with colleagues or classmates over a drink.
      - I stay at my desk and play a game on my phone.
  - id: puzzles
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about games and puzzles. Which ones did you play when you were younger?"}
    examples:
      - I played a lot of chess with my grandfather. He never let me win, so I still remember the day I finally beat him.
      - Mostly computer games and cards with my cousins.
      - I loved jigsaw puzzles and building blocks.
  - id: losing
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How much do you mind losing a game?"}
    examples:
      - More than I like to admit. I'm quite competitive, so I smile and congratulate the winner, but then I ask for another round.
      - Not at all. I only play for fun.
      - It depends. In a team, I hate letting other people down.
  - id: hair
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to haircuts. How often do you have your hair cut?"}
    examples:
      - About once a month, because it grows very fast. I always go to the same barber, so I don't need to explain what I want.
      - Only twice a year, as I like to keep it long.
      - I cut it myself whenever it gets in my eyes.
  - id: hairstyle
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Have you ever tried a completely different hairstyle?"}
    examples:
      - Yes, after my final exams I dyed it red. My friends loved it, but it was so hard to look after that I soon changed back.
      - No, I've had the same style since primary school.
      - I once cut it very short, and I regretted it at once.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a time when you changed your mind about an important plan.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what you had planned to do
        examples: [I had planned to study law., Originally I was going to move to Shanghai., My plan was to buy a car.]
      - about: what made you think again
        examples: [A conversation with my teacher gave me doubts., Then my father became ill., I worked out the cost and realised it was too high.]
      - about: what you did instead
        examples: [In the end I chose design instead., I decided to stay in my home town., I put the money towards a course instead.]
      - about: how you feel about the decision now
        examples: ["Looking back, it was the right choice.", I sometimes regret it., Now I'm really glad that I changed my mind.]
    examples:
      - For years I'd planned to become a lawyer, mostly because it looked exciting on television. Then, in my second year, I spent a summer at a law firm and discovered that the job was nearly all paperwork. The only part I enjoyed was explaining things to clients, and that made me think again. So instead of taking the law exam, I trained as a teacher. My parents were disappointed at first, and I certainly earn less, but I have no regrets. I look forward to Mondays, and not many of my friends can say that.
      - I was going to take a job in Shenzhen, and I had even bought the ticket. Then my mother needed an operation, so I found work in my home town instead. Sometimes I wonder what I missed, but I think I did the right thing.
    follow_ups:
      - lines: {B2: "Thank you. Was anyone surprised by your decision?"}
        examples: ["Yes, my parents could hardly believe it.", "No, my friends had seen it coming."]
  - id: stubborn
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss decisions more generally. Why do people find it hard to admit that they were wrong?"}
    examples:
      - I think it's mostly pride. Our opinions become part of who we are, so giving one up feels like losing, especially in front of others.
      - They've already invested too much time and money.
      - They're afraid of being blamed or punished.
    follow_ups:
      - mentions: [pride, face, embarrassed]
        lines: {B2: "Do you respect a leader more or less for admitting a mistake?"}
        examples: ["More, because it takes courage.", "Less, if it happens too often."]
  - id: choice
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Does having more choices make people happier?"}
    examples:
      - Only up to a point. Having no choice is frustrating, but with hundreds of options we keep wondering whether we've missed a better one.
      - Yes, freedom lets everyone find what suits them.
      - No, it makes people anxious and wastes their time.
    follow_ups:
      - mentions: [anxious, stress, worry]
        lines: {B2: "How can people make decisions with less worry?"}
        examples: [They can set a time limit., They should accept that good enough is fine.]
  - id: advice
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does advice from a friend compare with advice from an expert?"}
    examples:
      - An expert has more knowledge and is usually objective. A friend, however, understands your personality, although they may just say what you want to hear.
      - Professionals are better on health or money, and friends on relationships.
      - Friends care about you, while experts may be selling something.
    follow_ups:
      - mentions: [expert, professional]
        lines: {B2: "How can ordinary people decide which experts to believe?"}
        examples: [By checking their qualifications., By seeing whether other specialists agree.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Do you think people will change careers more often in the future?"}
    examples:
      - Almost certainly. Technology is changing jobs so quickly, and working lives are so long, that most of us will have to retrain several times.
      - No, in an uncertain economy people will want stable jobs.
      - They may have several jobs at once as freelancers.
closing: Thank you. That is the end of the speaking test.

scene_id: ielts_getting_lost
title: {en: "IELTS: getting lost", zh: 雅思：迷路的经历}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: british}
  user: {en: A candidate, zh: 考生}
stages:
  - id: home_town
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's begin with your home town. What is it best known for?"}
    examples:
      - It's best known for its seafood, as it's right on the coast. People come from all over the country to eat crabs in autumn.
      - Its history. There's an ancient city wall and several temples.
      - Nothing much. It's an ordinary industrial town with a lot of factories.
    follow_ups:
      - mentions: [food, seafood, dish, noodles]
        lines: {B2: "Which local dish should a visitor try first?"}
        examples: ["Our beef noodles, which are really spicy.", I'd recommend the steamed fish.]
  - id: town_season
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What is the best season to go there?"}
    examples:
      - I'd say autumn, because the weather is cool and dry. The leaves turn red, and most of the summer tourists have gone home.
      - Spring, when all the flowers are out.
      - Any time is fine, since it's warm all year round.
  - id: handwriting
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about handwriting. What do you still write by hand?"}
    examples:
      - Mostly notes and shopping lists. I find that I remember things better when I write them down, so I always carry a small notebook.
      - Almost nothing except my signature. I type everything.
      - My diary, and birthday cards for friends.
  - id: neatness
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Can other people read your writing easily?"}
    examples:
      - Only if I slow down. When I'm in a hurry it gets so messy that even I have trouble reading it the next day.
      - Yes, it's very neat, because I practised calligraphy as a child.
      - No, my teachers always complained about it.
  - id: snacks
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to snacks. What do you like to eat between meals?"}
    examples:
      - I usually have some nuts or a piece of fruit. I get hungry around four o'clock, and that keeps me going until dinner.
      - Crisps and chocolate, although I know they're unhealthy.
      - I don't eat snacks. Three meals are enough for me.
  - id: sharing_snacks
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Is there a snack that reminds you of your school days?"}
    examples:
      - Yes, baked sweet potatoes. A man used to sell them at the school gate in winter, and we'd buy them to warm our hands.
      - Ice cream, which we ate after every sports lesson.
      - Not really, because we weren't allowed to bring food to school.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe an occasion when you could not find your way.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: when and where it happened
        examples: [It happened last summer in Chongqing., I was in a shopping mall when I was seven., Two years ago I was hiking in the mountains.]
      - about: what made you lose your way
        examples: ["My phone battery died, so I had no map.", I took a wrong turn because the streets looked the same., I got on the wrong bus.]
      - about: who or what helped you
        examples: [A shopkeeper gave me directions., In the end I followed the signs back., A police officer showed me the way.]
      - about: how you felt about it
        examples: [I was really scared and anxious., I felt so relieved afterwards., "Looking back, it was an exciting adventure."]
    examples:
      - This happened two summers ago, on my first trip to Chongqing. I was walking back to my hotel, and the map said that I had arrived, but all I could see was a wall. The city is so hilly that the entrance was actually ten floors above me. I went round in circles for an hour, until a woman selling fruit noticed me and led me to a lift hidden inside a shopping centre. At the time I felt frustrated and a bit foolish, but afterwards I was glad, because I'd seen streets that tourists never find.
      - When I was ten, I got lost in a park in Beijing. I stopped to watch some kites and didn't notice that my parents had walked on. A guard helped me to call them. I was terrified, and I cried with relief when they came.
    follow_ups:
      - lines: {B2: "Thank you. Have you been back there since?"}
        examples: ["Yes, and this time I knew the way.", "No, I haven't had the chance."]
  - id: direction
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's talk more generally about finding your way and exploring. Why do some people have a better sense of direction than others?"}
    examples:
      - I think it's mostly practice. People who walk around on their own learn to notice landmarks, while those who just follow others never develop the skill.
      - They may be born with a better memory for places.
      - It depends on whether you grew up in a city or the countryside.
    follow_ups:
      - mentions: [practice, learn, skill]
        lines: {B2: "How could children be taught to find their way?"}
        examples: [Parents could let them lead the way home., Schools could organise games with maps.]
  - id: navigation
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Have navigation apps done more good or more harm?"}
    examples:
      - More good, on the whole. They save time and give people the confidence to travel alone, even if we've become a little too dependent on them.
      - More harm, as nobody can read a map now.
      - Both. They help drivers to avoid traffic, but they track our location.
    follow_ups:
      - mentions: [dependent, depend, rely]
        lines: {B2: "What else do people rely on their phones for too much?"}
        examples: ["Remembering things, such as numbers and birthdays.", "Paying, since nobody carries cash."]
  - id: planning
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does a carefully planned trip differ from one with no plan?"}
    examples:
      - With a plan, you see more and usually spend less, because you book ahead. An unplanned trip is riskier, but it leaves room for surprises.
      - A schedule feels like work, whereas wandering is relaxing.
      - Without a plan you waste time looking for hotels and tickets.
    follow_ups:
      - mentions: [risk, surprise, adventure]
        lines: {B2: "Why are some people attracted to the unknown?"}
        examples: [Their daily routine is boring., They want to test themselves.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Will there be anywhere left to explore a hundred years from now?"}
    examples:
      - I'm sure there will. We still know very little about the deep ocean, and by then people may well be travelling to other planets.
      - Probably not on Earth, since satellites have mapped everything.
      - Any place is new to someone who hasn't been there.
closing: Thank you. That is the end of the speaking test.

scene_id: ielts_study_place
title: {en: "IELTS: a place to study", zh: 雅思：学习的地方}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: british}
  user: {en: A candidate, zh: 考生}
stages:
  - id: home
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. In this first part, I'd like to ask you about yourself. Let's start with where you live. What kind of place is it?"}
    examples:
      - I live in Wuhan, which is a huge city on the Yangtze. It's noisy, but there's always something going on.
      - It's a small town in the south. Everybody knows each other, and the pace of life is slow.
      - At the moment I share a dormitory with three classmates, so it's a bit crowded.
      - My family has a flat on the tenth floor, in a quiet neighbourhood near a park.
    follow_ups:
      - mentions: [city, downtown]
        lines: {B2: "You mentioned the city. What is the hardest thing about city life?"}
        examples: ["Probably the traffic, because it takes me an hour to get anywhere.", "Rents are high, and it can be lonely."]
      - mentions: [village, countryside, small town]
        lines: {B2: "What do people miss when they move away from a small town or village?"}
        examples: ["I think they miss their neighbours and the fresh air.", "Mostly the food, and how quiet it is at night."]
  - id: home_future
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Do you think you will still live there in ten years?"}
    examples:
      - Probably not. I'd like to move abroad for work, although I might come back when my parents are older.
      - Yes, I think I'll stay, because my family and all my friends are here.
      - I'm not sure. It depends on where I find a job.
  - id: breakfast
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about breakfast. What do you usually eat in the morning?"}
    examples:
      - I usually grab a steamed bun and some soy milk on my way to class, since I'm always in a hurry.
      - Just coffee, to be honest. I'm never hungry when I wake up.
      - My mother makes noodles or porridge, and sometimes I have an egg too.
  - id: breakfast_child
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Was breakfast different when you were a child?"}
    examples:
      - Yes, completely. My grandmother used to cook for us, and we all sat down together, whereas now I just eat something on the way to the bus stop.
      - Not really. I've eaten the same things for twenty years.
      - It was healthier, because my parents made me drink milk every day.
  - id: rain
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to the weather. How do you feel about rainy days?"}
    examples:
      - I quite like them as long as I can stay indoors. The sound of the rain helps me relax, and it's a good excuse to read.
      - I can't stand them. My shoes get wet and the buses are packed.
      - They make me sleepy and a little sad, so I prefer sunshine.
  - id: rain_plans
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Has the weather ever changed your plans?"}
    examples:
      - Yes, last summer our flight was cancelled because of a typhoon, so we had to spend the whole holiday at home.
      - Once we wanted to go hiking, but it snowed and we went to the cinema instead.
      - Hardly ever, because I always check the forecast first.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a place where you like to study.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: where it is
        examples: [It's a small library near my home., I go to a cafe in the city centre., The place is my own bedroom., It is on the third floor of our teaching building.]
      - about: what it is like
        examples: [It has big windows and long wooden tables., It's quiet and bright., The room is small but very tidy., There are comfortable chairs and lots of plants.]
      - about: when you go there
        examples: [I go there three times a week., I usually study there in the evening., I spend every weekend there before exams., I first went there two years ago.]
      - about: why you study well there
        examples: [I can concentrate because nobody disturbs me., Seeing other people work keeps me motivated., I like it because it makes me feel calm., I get much more done there than at home.]
    examples:
      - I'd like to talk about a small library about ten minutes from my flat. It used to be a factory, so it has high ceilings and enormous windows, and there are long wooden tables with a lamp at every seat. I go there most weekday evenings, and before exams I practically live there. The main reason I study well there is that I leave my phone in a locker, so nothing distracts me. Also, when I see everyone else working hard, I feel that I should keep going too.
      - My favourite place to study is a coffee shop opposite my university. It is not very big, but it is warm and they play soft music. I often go on Saturday mornings, order a latte and do my homework. I can't focus in total silence, so the background noise actually helps me.
    follow_ups:
      - mentions: [library]
        lines: {B2: "Thank you. Is it easy to find a seat in the libraries near you?"}
        examples: ["Usually, yes, but before exams I have to get there early.", "No, they're always full, so I book one online."]
      - lines: {B2: "Thank you. Have you told anyone else about this place?"}
        examples: ["Yes, I took my best friend there, and now she goes more often than I do.", "No, I prefer to keep it to myself."]
  - id: public_places
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Now I'd like to ask some more general questions about where people learn. Why do some people prefer to study in public places?"}
    examples:
      - I think it's mainly about discipline. At home there are too many temptations, whereas in a library you feel that others are watching, so you keep working.
      - Some people simply have no quiet room at home, especially if they live with young children.
      - Studying alone can be lonely, and a cafe gives you company without conversation.
    follow_ups:
      - mentions: [phone, distraction, distract, concentrate, focus]
        lines: {B2: "Do you think it is harder to concentrate now than it was in the past?"}
        examples: ["Definitely, because apps are designed to keep our attention.", "Not really. People used to be distracted by television instead."]
  - id: libraries
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Should governments still spend money on libraries, now that so much is online?"}
    examples:
      - Yes, I believe they should. A library is one of the few places that anyone can use for free, and not every family can afford books or a computer.
      - To some extent, but the money might be better spent on digital resources that reach the countryside too.
      - No, hardly anyone borrows paper books now, so schools and hospitals should come first.
    follow_ups:
      - mentions: [free, afford, poor, expensive]
        lines: {B2: "What could be done for students who have little money?"}
        examples: ["Schools could lend them laptops and stay open in the evening.", "There should be more scholarships and cheaper textbooks."]
  - id: online
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does learning online compare with learning in a classroom?"}
    examples:
      - Online courses are more flexible, since you can replay a lesson whenever you like. On the other hand, it's much easier to ask a teacher questions face to face.
      - A classroom is better for children, who need to make friends and be supervised.
      - It saves time and travel, but many students lose motivation in front of a screen.
    follow_ups:
      - mentions: [teacher]
        lines: {B2: "What can a good teacher do that a video cannot?"}
        examples: ["A teacher notices when you are confused and explains it another way.", "They encourage you, and they know you as a person."]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How do you think schools will look different in fifty years?"}
    examples:
      - I imagine that each pupil will have an AI tutor, so lessons will be far more personal. School buildings will probably be used for sport and teamwork instead.
      - They may not change much, because parents will still need somewhere to send their children.
      - There might be no paper or exams, and classes could be held in virtual reality.
closing: Thank you. That is the end of the speaking test.

scene_id: ielts_celebration
title: {en: "IELTS: a celebration", zh: 雅思：一次庆祝活动}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: female}
  user: {en: A candidate, zh: 考生}
stages:
  - id: street
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. To start with, let's talk about the area around your home. What is your street like?"}
    examples:
      - It's a fairly busy street, lined with small shops and restaurants. It can be noisy at night, but everything I need is on my doorstep.
      - Very quiet, with lots of trees and hardly any traffic.
      - I live on campus, so it's just a path between the dormitories.
    follow_ups:
      - mentions: [shop, restaurant, supermarket]
        lines: {B2: "What kind of business would you like to see open there?"}
        examples: ["A bakery, because I love fresh bread.", A gym or a bookshop would be nice.]
  - id: how_long
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How did you come to live in that area?"}
    examples:
      - I moved there two years ago for my job. I wanted somewhere within walking distance of the office, and the rent was reasonable.
      - I was born there, and my family has never moved.
      - My parents bought a flat there to be near a good school.
  - id: photos
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about photographs. What do you most often take pictures of?"}
    examples:
      - Mostly the sky, especially at sunset. I'm no expert, but I like catching the colours, and I sometimes share the best ones with friends.
      - My cat, and the food when I eat out.
      - I rarely take photos, except of notes and documents.
  - id: old_photos
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How often do you look back at old photos?"}
    examples:
      - Quite often, actually. My phone shows me pictures from the same day years ago, and I end up scrolling through them for ages.
      - Once a year, when my grandmother gets out the family album.
      - Almost never. There are thousands, and I don't have time.
  - id: colours
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to colours. Which colour do you wear most?"}
    examples:
      - Dark blue, I'd say. It goes with almost anything and doesn't show the dirt, so about half of my clothes are that colour.
      - I like bright ones, such as yellow and pink, because they cheer me up.
      - I have no favourite. I wear whatever is clean.
  - id: wall_colour
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Is there a colour that you would never paint your walls?"}
    examples:
      - Yes, bright red. It's a lucky colour in my culture, but I think it would be impossible to relax with it all around me.
      - Black, because it makes a room feel small and depressing.
      - Not really. I'd try anything, as you can always paint over it.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a celebration that you helped to prepare.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what was being celebrated
        examples: [It was my grandmother's eightieth birthday., The occasion was my cousin's wedding., We were celebrating our graduation.]
      - about: who was there
        examples: [About thirty relatives came., All my classmates and teachers were there., We only invited a few close friends.]
      - about: what you did to prepare
        examples: [I decorated the room with balloons., My job was to book the restaurant and order a cake., I spent a week making a video.]
      - about: why it was special to you
        examples: [It was special because we are rarely all together., I was proud to see how happy she was., "It meant a lot, as it was our last chance to say goodbye."]
    examples:
      - I'd like to tell you about my grandmother's eightieth birthday, which we celebrated last autumn. Around thirty relatives came, including an uncle who flew back from Canada as a surprise. My job was to make a short film about her life, so I spent weeks scanning old photographs and secretly recording messages from her friends. When we played it after dinner, she laughed and cried at the same time. It was special to me because, in making the film, I got to know her as a person and not just as my grandmother.
      - Last June we had a party for our graduation. The whole class came, along with two teachers. I booked the room and chose the music. It meant a lot to me because we were all about to leave for different cities.
    follow_ups:
      - lines: {B2: "Thank you. Would you like to organise something like that again?"}
        examples: ["Yes, I enjoyed it, although I'd start earlier.", "No, it was too stressful. I'd rather be a guest."]
  - id: occasions
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss celebrations in general. Why do people feel the need to mark important moments in life?"}
    examples:
      - I think ceremonies help us to realise that something has changed. They also give busy families a reason to gather and create shared memories.
      - It's a tradition, and people do what their parents did.
      - They want a reward for their effort and a break from routine.
    follow_ups:
      - mentions: [tradition, culture, custom]
        lines: {B2: "Is it a problem if some old customs disappear?"}
        examples: ["Yes, we lose part of our identity.", "No, each generation creates its own."]
  - id: weddings
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Do people spend too much money on weddings?"}
    examples:
      - Many do, in my opinion. There's a lot of pressure to impress relatives, and some couples start married life in debt for the sake of one day.
      - No, it happens once in a lifetime, so it's worth it.
      - They used to, but young people now prefer a simple ceremony.
    follow_ups:
      - mentions: [pressure, impress, show off]
        lines: {B2: "Where does the wish to impress others come from?"}
        examples: ["From social media, where everyone compares.", Parents are afraid of losing face.]
  - id: public_events
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How is a big public festival different from a celebration at home?"}
    examples:
      - A public festival has an exciting atmosphere and makes you feel part of a community, while a family celebration is more intimate and relaxed.
      - It's crowded and commercial, so it's less meaningful.
      - At home you have to cook, but outside you just watch the show.
    follow_ups:
      - mentions: [crowd, crowded, noisy]
        lines: {B2: "What should organisers do to look after large crowds?"}
        examples: [They should limit the number of tickets., They need clear exits and extra buses.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What new things might people celebrate in the future?"}
    examples:
      - I imagine that celebrations will become more personal. As fewer people marry, they might throw parties for changing careers or paying off a loan.
      - Perhaps achievements in science, like the first landing on Mars.
      - Nothing new. Birthdays and the New Year will still matter most.
closing: Thank you. That is the end of the speaking test.

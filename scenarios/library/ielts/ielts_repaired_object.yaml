scene_id: ielts_repaired_object
title: {en: "IELTS: something that was repaired", zh: 雅思：修好的物品}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: room
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. First, some questions about your home. Which room do you spend the most time in?"}
    examples:
      - Probably the living room, because it gets the afternoon sun. There's a big sofa where I read, and we usually eat there as well.
      - My bedroom, since my desk and computer are there.
      - I live in a dormitory, so there is only one room.
    follow_ups:
      - mentions: [bedroom, dormitory]
        lines: {B2: "What can you see from the window there?"}
        examples: [Just another block of flats and a car park., Some trees and a playground.]
  - id: home_change
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "If you could change one thing about your home, what would it be?"}
    examples:
      - I'd make the kitchen bigger. It's so narrow that two people can't cook at the same time, and there's nowhere to store anything.
      - The location, because it's too noisy and far from the subway.
      - Nothing, really. It's cosy as it is.
  - id: music
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about music. At what times of day do you listen to it?"}
    examples:
      - Mostly in the morning, on the bus. I put my headphones on and play something lively, which wakes me up better than coffee.
      - At night, when I listen to soft piano music before bed.
      - Hardly ever. I prefer podcasts or silence.
  - id: singing
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How do you feel about singing in front of other people?"}
    examples:
      - It makes me really nervous, as I can't hold a tune. When my friends go to karaoke, I just sit there and clap.
      - I love it. I was in the school choir, so I'm used to the stage.
      - It's fine with close friends, but embarrassing with strangers.
  - id: plants
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to plants. How good are you at looking after them?"}
    examples:
      - Not very good, I'm afraid. I either forget to water them or give them far too much, so only my cactus has survived.
      - Pretty good. I grow flowers and herbs on my balcony.
      - I've never tried, because my mother does the gardening.
  - id: flowers
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "When did you last give someone flowers?"}
    examples:
      - It was in May, for my mother's birthday. I bought her some lilies, and she liked them so much that she took dozens of photos.
      - I never have. They die so quickly that I'd rather give chocolate.
      - Years ago, when we thanked our teacher at graduation.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe something of yours that was repaired instead of thrown away.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what it is
        examples: [It's a watch that my grandfather gave me., I'd like to talk about my laptop., The thing is an old blue bicycle.]
      - about: what went wrong with it
        examples: [I dropped it and the screen cracked., One day it suddenly stopped working., The chain broke on my way home.]
      - about: how it was repaired
        examples: [I took it to a repair shop., My father fixed it with his own tools., I watched a video and replaced the part myself.]
      - about: why you wanted to keep it
        examples: [It has great sentimental value., A new one would have been too expensive., I kept it because it reminds me of my childhood.]
    examples:
      - I'm going to talk about a watch that my grandfather gave me when I started university. It's a simple one with a leather strap. Last spring I got caught in a storm, water got inside, and the hands stopped moving. After asking around, I found a tiny stall where an elderly man took it apart, cleaned every piece and replaced a rusty spring. It actually cost more than a new watch, but I never considered throwing it away, because my grandfather wore it for thirty years and it reminds me of him.
      - Last year I spilled coffee on my laptop and the keyboard stopped working. I ordered a new part and fitted it myself by following a video. I wanted to keep the computer because all my files were on it and I couldn't afford another.
    follow_ups:
      - lines: {B2: "Thank you. Do you still use it?"}
        examples: ["Yes, it's as good as new.", "Not often, but I still keep it."]
  - id: replacing
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's discuss repairing and replacing things more generally. Why do people often replace things that could be mended?"}
    examples:
      - Mainly because it's cheaper and quicker. Factories produce goods at such low cost that paying someone to mend them hardly makes sense any more.
      - They want the latest model, and advertising encourages that.
      - Most people lack the skills to fix anything.
    follow_ups:
      - mentions: [cheap, cost, expensive]
        lines: {B2: "What are the hidden costs of cheap goods?"}
        examples: [They create waste and pollution., Workers may be badly paid.]
  - id: makers
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Should companies be required to make products that last longer?"}
    examples:
      - Yes, I think so. They profit when things break, so without a law they have no reason to improve quality or supply spare parts.
      - No, prices would rise, and customers should be free to choose.
      - Perhaps for fridges, but phones go out of date anyway.
    follow_ups:
      - mentions: [law, government]
        lines: {B2: "How could a government check that companies follow such rules?"}
        examples: [It could test products and fine the makers., It could make it easier for customers to complain.]
  - id: handmade
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How do handmade things compare with things made in factories?"}
    examples:
      - Handmade things have more character, since no two are the same. Factory products, on the other hand, are more consistent and far more affordable.
      - Machines are more precise, so the quality is often better.
      - Crafts carry a tradition, which makes them better gifts.
    follow_ups:
      - mentions: [quality]
        lines: {B2: "How can a shopper judge quality before buying?"}
        examples: [By reading reviews from other customers., By looking closely at the materials.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Do you expect people to own more things or fewer in the future?"}
    examples:
      - Fewer, I suspect. Homes are getting smaller, and it's becoming normal to rent or share things like cars and tools instead of buying them.
      - More, because incomes are rising and shopping is so easy.
      - About the same, but many of our possessions will be digital.
closing: Thank you. That is the end of the speaking test.

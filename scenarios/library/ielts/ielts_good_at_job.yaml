scene_id: ielts_good_at_job
title: {en: "IELTS: someone who is good at their job", zh: 雅思：工作出色的人}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: british}
  user: {en: A candidate, zh: 考生}
stages:
  - id: town_weekend
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's talk first about your home town. Where do people there go to enjoy themselves?"}
    examples:
      - Most people head for the lake in the centre. There's a path all the way round, and in the evening it's full of families and dancers.
      - To the shopping mall, which has a cinema and restaurants.
      - There's nowhere much to go, so they visit each other's homes.
    follow_ups:
      - mentions: [park, lake, river, square]
        lines: {B2: "What would make the outdoor spaces there better?"}
        examples: [More trees and places to sit., They could be cleaner and better lit.]
  - id: town_people
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How would you describe the people in your home town?"}
    examples:
      - I'd say they're warm and very direct. They speak so loudly that visitors think they're arguing, but they'll do anything to help you.
      - They're relaxed, and they care more about food than money.
      - Hard-working and always in a hurry.
  - id: housework
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about housework. Which job around the home do you like least?"}
    examples:
      - Washing the dishes, without a doubt. After a good meal I just want to relax, and I hate the feel of greasy plates.
      - Cleaning the bathroom or ironing, because it takes so long.
      - I don't mind any of it. I find tidying relaxing.
  - id: tidy
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Are you tidier now than you were as a teenager?"}
    examples:
      - Yes, much tidier. My clothes used to be all over the floor, but now that nobody picks them up for me, I put things away.
      - No, I'm messier, as I'm too busy to clean.
      - About the same. I've always been organised.
  - id: sea
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to the sea. How much time have you spent near it?"}
    examples:
      - Not much, as I grew up inland. I first saw the sea when I was eighteen, and I've only been back for a couple of holidays.
      - All my life, because my city is on the coast.
      - None at all. I've never been to a beach.
  - id: boats
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "How would you feel about a long journey by boat?"}
    examples:
      - I'd love it, actually. Watching the sun rise over the water, with no phone signal for days, sounds like a perfect rest to me.
      - I'd hate it, because I get seasick.
      - A bit nervous, since I can't swim, and probably bored.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe a person you have met who is very good at their job.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what job the person does
        examples: [She is a dentist at a local clinic., He works as a chef in a small restaurant., This person teaches maths at a high school.]
      - about: how you met them
        examples: [I first met her when I had a toothache., A friend introduced us three years ago., I got to know him when I joined his class.]
      - about: what you have seen them do
        examples: [I once saw her calm a crying child., He can cook five dishes at the same time., I watched him explain one problem in three different ways.]
      - about: why you think they are so good
        examples: [I think her secret is that she really cares., He is so good because he has years of experience., The reason is that he never stops learning.]
    examples:
      - I'd like to talk about Dr Lin, who's a dentist at a small clinic near my office. I met her three years ago, when a terrible toothache finally forced me to make an appointment. Once, while I was waiting, I saw her deal with a screaming five-year-old. She let him hold the mirror and count her teeth first, and within minutes he was laughing. I think what makes her so good is that she remembers what it's like to be frightened. She explains every step before she does it, so you always feel in control.
      - Mr Wu is a chef at a noodle shop. I got to know him because I ate there every day as a student. I've seen him remember twenty orders without writing anything down. He's excellent because he loves his work and has practised for thirty years.
    follow_ups:
      - lines: {B2: "Thank you. Would you like to do that job yourself?"}
        examples: ["No, I wouldn't have the patience.", "Yes, I think it would be rewarding."]
  - id: motivation
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's talk about work in general. Apart from money, what makes people want to do a job well?"}
    examples:
      - Above all, a sense of purpose. When people can see that their work helps someone, and their effort is recognised, they naturally take pride in it.
      - Interest in the work itself, and good colleagues.
      - The hope of promotion, or the fear of being fired.
    follow_ups:
      - mentions: [boss, manager, praise, recognise]
        lines: {B2: "What is the best way for a manager to show appreciation?"}
        examples: [Thanking people in front of the team., Giving them more freedom or time off.]
  - id: interviews
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Is an interview a reliable way to choose the right person for a job?"}
    examples:
      - Not very, in my view. It favours confident speakers, who aren't necessarily the best workers, so a practical task would tell you more.
      - Yes, you can judge personality and communication face to face.
      - It's useful, but only together with references.
    follow_ups:
      - mentions: [confident, nervous, shy]
        lines: {B2: "Are quiet people at a disadvantage at work?"}
        examples: ["Yes, their efforts often go unnoticed.", "No, they tend to be good listeners."]
  - id: experience
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What can experienced workers offer that newcomers cannot, and the other way round?"}
    examples:
      - Experienced staff have better judgement, because they've seen things go wrong before. Newcomers bring energy and question habits that everyone else takes for granted.
      - Older workers have contacts, while young ones understand new technology.
      - Beginners are cheaper, but they need training.
    follow_ups:
      - mentions: [young, older, age]
        lines: {B2: "What problems can arise when the boss is younger than the staff?"}
        examples: [People may not take the boss seriously., They may communicate in different ways.]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How might life change if everyone worked only four days a week?"}
    examples:
      - People would have more time for their families and health, and they might be more productive. The risk is that those four days would become exhausting.
      - Salaries could fall, so some would take a second job.
      - Tourism and entertainment would grow.
closing: Thank you. That is the end of the speaking test.

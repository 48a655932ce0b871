scene_id: ielts_advertisement
title: {en: "IELTS: an advertisement", zh: 雅思：一则广告}
exam: ielts
level: B2
minutes: 14
setting: {en: A mock of the IELTS Speaking test., zh: 雅思口语模拟考试。}
roles:
  agent: {name: {en: Examiner, zh: 考官}, persona: Polite and neutral., voice: male}
  user: {en: A candidate, zh: 考生}
stages:
  - id: first_day
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Hello. Let's begin with your job or your course. What do you remember about your first day?"}
    examples:
      - I remember being terribly nervous. I arrived an hour early and went to the wrong room, but everyone was friendly, so I soon relaxed.
      - I was excited to meet my new classmates and see the campus.
      - Not much, to be honest. We just filled in forms.
    follow_ups:
      - mentions: [nervous, worried, scared]
        lines: {B2: "What helps you to settle into a new place?"}
        examples: [Making one good friend., Getting into a regular routine.]
  - id: next_step
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "What would you like to be doing this time next year?"}
    examples:
      - I hope to be doing a master's degree abroad. That's why I'm taking this test, and I've already started on my applications.
      - The same job, but with a promotion and a better salary.
      - I'd like to take some time off and travel.
  - id: numbers
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Now let's talk about numbers. How good are you at doing sums in your head?"}
    examples:
      - Reasonably good, because we practised every day at primary school. I can work out a discount or split a bill quite quickly.
      - Hopeless. I use the calculator on my phone for everything.
      - I used to be fast, but I'm out of practice.
  - id: special_number
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Does any number have a special meaning for you?"}
    examples:
      - Yes, seven does. It was the number on my football shirt at school, so I still choose it whenever I can.
      - Six and eight, because they're considered lucky in China.
      - No, I'm not superstitious. They're all the same to me.
  - id: sundays
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Let's move on to weekends. What does a typical Sunday look like for you?"}
    examples:
      - It's pretty lazy. I sleep in, have a big lunch with my family, and then get ready for the week in the evening.
      - I'm usually out hiking or shopping with friends.
      - It's like any other day, as I have to work or study.
  - id: free_day
    kind: talk
    part: 1
    speak: 30
    lines: {B2: "Do you prefer to spend a free day alone or with other people?"}
    examples:
      - Alone, most of the time. I talk to people all week, so I need a quiet day with a book to get my energy back.
      - With friends, because I get bored by myself.
      - A bit of both, depending on my mood.
  - id: card
    kind: talk
    part: 2
    prepare: 60
    speak: 120
    goal: Describe an advertisement that has stayed in your memory.
    lines: {B2: "Now I'm going to give you a topic, and I'd like you to talk about it for one to two minutes. You have one minute to think."}
    points:
      - about: what it was advertising
        examples: [It was an advertisement for running shoes., It was promoting a brand of milk., The product was a new mobile phone.]
      - about: where you saw it
        examples: [I saw it on television., It was on a huge poster in the subway., It popped up while I was watching videos online.]
      - about: what it showed
        examples: [It showed an old man running through the rain., "In it, a little girl waits for her father to come home.", There were cartoon cows singing and dancing.]
      - about: why you have not forgotten it
        examples: [I remember it because the song was so catchy., It touched me because it reminded me of my own family., It stuck in my mind because it was repeated so often.]
    examples:
      - The one that comes to mind was for a brand of rice, of all things. I saw it on television just before the Spring Festival a few years ago. It showed a father cooking dinner for one, night after night, with the same small cup of rice. Then his daughter phones to say she's coming home, and he smiles and adds a second cup. There was hardly any dialogue. I haven't forgotten it because I'd just moved away myself, and it made me realise how quiet my parents' flat must be. I rang them straight away.
      - There's an advertisement for a job app that plays in the lift of my building. An actor just jumps around and shouts the name again and again. I can't forget it because it's so annoying and I hear it every day.
    follow_ups:
      - lines: {B2: "Thank you. Did it make you want to buy the product?"}
        examples: ["Yes, I tried it the following week.", "No, I've never bought it."]
  - id: emotion
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Let's talk about advertising in general. Why do so many advertisements tell a story instead of giving facts?"}
    examples:
      - Because we buy with our emotions. Most products are very similar, so a touching story makes us feel something for the brand and remember it.
      - Facts are boring, and people would skip them.
      - Stories get shared online, which is free publicity.
    follow_ups:
      - mentions: [emotion, feel, feeling]
        lines: {B2: "Is it wrong to use people's emotions to sell things?"}
        examples: [It is if you play on fear or guilt., "No, as long as the claims are true."]
  - id: children
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "Should there be limits on advertising aimed at children?"}
    examples:
      - Yes, there should. Young children can't tell the difference between information and persuasion, so it's unfair to tempt them with junk food and toys.
      - No, it's up to parents to say no.
      - Limits are hard to enforce online, so education is better.
    follow_ups:
      - mentions: [parents]
        lines: {B2: "How can parents teach children to be careful with money?"}
        examples: [By giving them pocket money to manage., By setting a good example.]
  - id: celebrities
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "How does a recommendation from a celebrity compare with one from an ordinary customer?"}
    examples:
      - A celebrity attracts more attention, but everyone knows that they're paid. An ordinary customer is more believable, because they've actually used the product.
      - Fans will buy anything that their idol promotes.
      - Neither is reliable, since reviews can be fake.
    follow_ups:
      - mentions: [star, famous, celebrity]
        lines: {B2: "Should famous people be blamed if a product that they promote is bad?"}
        examples: ["Yes, they should check it first.", "No, that's the maker's responsibility."]
  - id: future
    kind: talk
    part: 3
    speak: 50
    lines: {B2: "What would the world be like with no advertising at all?"}
    examples:
      - Streets would look calmer and we'd probably buy less. On the other hand, we'd have to pay for many websites and programmes that are free now.
      - New companies would struggle to find customers.
      - People would rely on word of mouth, so quality would matter more.
closing: Thank you. That is the end of the speaking test.

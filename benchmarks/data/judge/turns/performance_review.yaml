concern:
  advance:
  - Your performance is not good recently
  - To be candid, your output has dipped over the last quarter
  - you are often late and make many mistake
  - I don't want to make a big thing of it, but colleagues have had to pick up your slack
  - It's about the errors in last month's figures
  - I'm worried that you've become rather disengaged in meetings
  - recently you seem not focus
  - your sales number is going down, i a bit worry
  - colleagues say hard to find you
  stay:
  - I've noticed that
  - I've noticed that the days are getting longer
  - Hi Jordan, thanks for coming
  - Would you like a coffee?
  - Impressionist painting has always left me rather cold
  - 'Yes'
  - I've noticed the canteen has new chairs
  - Have you seen my pen?
  odd:
  - a couple of clients have mentioned slow replies
  - I wonder if things are getting on top of you
  - we need to talk about your timekeeping
  near:
  - your work has been perfect
  - I wanted to see the new office
  - everything is all right
  - I have a meeting at three
example:
  advance:
  - yesterday you come at 11 o'clock
  - The invoice you sent to Siemens was addressed to the wrong company
  - 'Take the product demo: you turned up unprepared'
  - last week you forget reply the customer email
  - Your code broke the release on Friday and nobody could reach you
  - monday you sleep in meeting
  - the email to Mr Li, you forgot attachment
  - last order you send to wrong address
  stay:
  - For instance,
  - For instance, whales are mammals
  - Is something going on at home?
  - I'm off to Portugal in August
  - Sure
  - Let's set a weekly check-in
  - For instance, pandas eat bamboo
  - You can take a holiday
  odd:
  - Monday's meeting, you came at ten
  - the invoice that went to the wrong client
  - remember the Berlin order?
  near:
  - examples are useful
  - I read the news today
  - there are many of them
  - you are a nice person
cause:
  advance:
  - why?
  - what happened to you
  - Is everything OK at home?
  - May I ask what's been distracting you?
  - Are you feeling burnt out, by any chance?
  - can you tell me the reason
  - what happened
  - family ok?
  - why
  - can tell me the reason
  stay:
  - Is there anything
  - Is there anything good on TV tonight?
  - You were late on Monday
  - Where did you buy that jumper?
  - I had a marvellous risotto last night
  - I see
  - What time is the match?
  - The report was late
  odd:
  - is everything OK at home?
  - what's changed?
  - help me understand why
  near:
  - I get distracted too
  - What time is it?
  - the report is behind the printer
  - you must work harder
support:
  advance:
  - you can have a holiday to take care him
  - I had no idea. How about flexible hours until he's better?
  - I will ask Tom help you
  - Family comes first; let's push your deadlines back
  - what can I do for help you?
  - We have compassionate leave for exactly this
  - you can leave early to hospital
  - i ask Tom share your job
  - family first, deadline can wait
  - anything i can do just say
  stay:
  - Your reports are late
  - My father likes fishing
  - What's the capital of Canada?
  - ok
  - Electric cars are getting cheaper every year
  - Good afternoon
  - My father likes gardening
  - You missed the call on Monday
  odd:
  - let me take the Harper account off you
  - go and be with him, work can wait
  - tell me what you need
  near:
  - my father is seventy
  - that is not my problem
  - hospitals are crowded
  - you must keep up anyway

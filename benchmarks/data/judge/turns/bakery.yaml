order:
  advance:
  - i want buy cake for my son
  - a baguette
  - Do you have cupcakes? I need six
  - three donut
  - Give me a apple pie please
  - I'm looking for something sweet for a party
  - egg tart
  - mooncake have?
  - that round one with cream
  - i want some cookie for kids
  - I'd like some muffins.
  stay:
  - I'd like a
  - I'd like a taxi to the airport
  - I can ride a horse
  - Good morning!
  - What time do you open on Sunday?
  - My bike is red
  - I want to be a doctor
  - My shoes are new
  - How old is this shop?
  odd:
  - two of those round things with cream
  - something sweet for my daughter
  - whatever is freshest
  - six egg tarts and a baguette
  near:
  - my grandmother baked bread every day
  - this shop smells nice
  - I don't want to buy anything
  - cake makes people fat
  - I bought a cake yesterday
flavour:
  advance:
  - mango
  - matcha flavor
  - I want chocolate and cream
  - She love blueberry so that one
  - coffee taste
  - anything without nuts
  - durian
  - taro
  - not too sweet, fruit one
  - black forest
  - I'd like orange.
  stay:
  - Yes, please
  - On Saturday
  - I like the Beatles
  - Is there a bank near here?
  - My son is eight
  - A window seat, please
  - I drink tea with my father
  - Six people
  odd:
  - anything but chocolate
  - the same as the one in the window
  - you choose, she eats everything
  - durian if you have
  near:
  - it must be very big
  - chocolate is bad for dogs
  - I want it on Friday
  - there are so many flavours
  - it is for my son
people:
  advance:
  - '15'
  - seven person
  - me and my two kids
  - maybe twenty or more
  - five adult and three children
  - only 2
  - whole class, 40
  - just family
  - we three
  - not many
  - It's for my family.
  stay:
  - It's for
  - Chocolate
  - I live on the third floor
  - Can I pay by card?
  - People are strange
  - I wake up at six
  - It is for my birthday
  - Can I park outside?
  odd:
  - just my wife and me
  - the whole class, so thirty
  - only myself
  - we are a family of five
  near:
  - she will be six years old
  - people love cake
  - at six o'clock
  - it is for a birthday
  - I can pay twenty pounds
collect:
  advance:
  - sunday
  - I come back 5pm
  - after work today
  - next monday is ok?
  - at noon
  - the 12th
  - after work
  - day after tomorrow
  - i wait here now
  - when you finish i come
  - I'll come after school.
  stay:
  - I'll come
  - For ten people
  - Yesterday I played golf
  - Do you deliver?
  - Strawberry please
  - Thank you very much
  - I come from Wuhan
  - Chocolate one
  odd:
  - on my way home from work
  - as soon as it is ready
  - the day after tomorrow
  - give me an hour, I'll be back
  near:
  - I will pick it up by car
  - my brother will collect it
  - for eight people
  - I came here last Saturday
  - I won't come for it

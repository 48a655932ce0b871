tickets:
  odd:
  - only my daughter
  - the twins
  - none, we are all adults
  - a whole class, twenty-eight
  - my son and his friend
  near:
  - my children love monkeys
  - she is seven years old
  - we came at ten o'clock
  - children are free, I hope
  - we'll stay three hours
  - I don't want to say
first:
  odd:
  - the one with the long neck
  - whichever is nearest
  - snakes! my son is crazy about them
  - red panda if awake
  near:
  - animals should be free
  - I want to see the toilet first
  - this is my first visit
  - I have a dog at home
  - I want an ice cream
map:
  odd:
  - I always get lost, so yes
  - got it on my phone
  - in Chinese if you have
  - we know the way
  near:
  - maps are made of paper
  - I studied geography
  - the zoo is big
  - I want a hot dog
close:
  odd:
  - you close when
  - do we have to leave by five?
  - closing time?
  near:
  - the zoo is close to my home
  - When did the zoo open?
  - Where is the cafe?
  - no questions
  - I close the door
  - How much is it?
rule:
  odd:
  - no feeding monkey
  - monkeys get nothing to eat from us
  near:
  - we should feed the monkeys
  - don't feed the lions
  - don't touch the monkeys
  - I like monkeys
  - rules are boring

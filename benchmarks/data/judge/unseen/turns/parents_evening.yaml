feelings:
  advance:
  - every morning he cry and dont want go
  - very excited, made many new friend
  - so so
  - pressure is big for him
  - he said classmates laugh his accent
  stay:
  - House prices keep going up
  - How many students in the class?
homework:
  advance:
  - first play then write, always until 11
  - grandma watch him because we are busy
  - he finish on school bus
  - very slow, always look ipad
  - we hire a tutor
  stay:
  - I usually go jogging by the river
  hint:
  - Could you say that again?
reason:
  advance:
  - we just have second baby, less time for him
  - he cant understand the english in question
  - careless
  - his best friend transfer to other school
  - maybe he sit too far cannot see
  stay:
  - I bought a new car because the old one broke
  - What score did he get?
  hint:
  - 不知道怎么回答
plan:
  advance:
  - buy some exercise book
  - more encourage, less scold
  - let his father teach, he is engineer
  - take away the phone
  - give reward if he improve
  stay:
  - The coffee here is terrible
  - He likes school a lot
ask:
  advance:
  - he raise hand often?
  - anyone bully him
  - i want know his rank
  - does he eat lunch well at school
  stay:
  - Where did you buy your shoes?
  - We will practise more

why:
  odd:
  - my girlfriend is Irish
  - so I can watch films without subtitles
  - no English, no promotion
  - just for fun really
  near:
  - English is spoken in many countries
  - I have learned it for six years
  - I learn with an app
  - my teacher is from Leeds
  - I'm not going to tell you why
long:
  odd:
  - on and off forever
  - I began last spring
  - from age eight
  - this is my first week
  near:
  - I study in the library
  - I study very hard
  - two lessons a week
  - I have three textbooks
  - English words are long
hard:
  odd:
  - people talk too fast
  - my tongue can't do th
  - everything, honestly
  - a and the
  near:
  - I found the school easily
  - my sister finds maths hard
  - I have a dictionary
  - English is popular
  - I study every night
class:
  odd:
  - I work nine to five
  - I'm an early bird
  - the later one
  - after dinner is good
  near:
  - good morning
  - my class at school was big
  - I bought a suit
  - it rained this evening
  - classes are useful
fee:
  odd:
  - and the price?
  - what do I have to pay
  - tuition how much
  near:
  - How long is the course?
  - Who is the teacher?
  - my last course cost a lot
  - nothing, thanks
  - money doesn't grow on trees
  - How much homework is there?

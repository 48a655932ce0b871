route:
  advance:
  - zone 3
  - pudong
  - my boyfriend's place
  - not far, 5 km
  - I'm moving to my sister's house.
  stay:
  - That film was very moving
  - Next Friday
  - How many trucks do you have?
  odd:
  - only two streets away
  - back to my parents'
  - up north, near Leeds
  near:
  - I am moving next week
  - moving is tiring
  - I have moved five times
  - I'm moving because of the noise
things:
  advance:
  - piano
  - treadmill
  - 65 inch tv and fish tank
  - mattress, bookshelf
  - I have a dining table.
  stay:
  - I have a cold
  - To Manchester
  - Are your men strong?
  odd:
  - a piano, sorry
  - nothing bigger than a chair
  - the wardrobe is a monster
  near:
  - my new flat is big
  - carrying is hard work
  - I have a big family
  - I'm moving on Friday
access:
  advance:
  - elevator have but small
  - must climb
  - truck cannot enter our road
  - door is wide, no problem
  - There's no lift.
  stay:
  - There's a good film on tonight
  - A big sofa
  - Do you work on holidays?
  odd:
  - the stairs are really narrow
  - you can park right at the door
  - fifth floor, and it's broken
  near:
  - I lift weights
  - my neighbour is trouble
  - I have internet access
  - the sofa is green
packing:
  advance:
  - myself, save money
  - you do, i no time
  - only glass and plate need you
  - already finish
  - I'll do it with my friends.
  stay:
  - I'll have the fish
  - It's on the second floor
  - My son loves dinosaurs
  odd:
  - I've no time, you do it
  - it's all in boxes already
  - only the glasses and plates
  near:
  - I bought a pack of cards
  - boxes are made of paper
  - my sister packed for her holiday
  - the flat is in Bristol
discount:
  advance:
  - too expensive, cheap a little
  - other company only 450
  - i am student, give me some off
  - 550 ok?
  - Could you give me ten per cent off?
  stay:
  - Could you open the window?
  - I have a bed
  - I was born in June
  odd:
  - ouch, the other firm said 450
  - any chance of a student rate
  - can you knock a bit off
  near:
  - six hundred is fine
  - I will pay by card
  - When will you come?
  - prices were lower last year
  - could you make it earlier

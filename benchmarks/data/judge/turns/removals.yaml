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

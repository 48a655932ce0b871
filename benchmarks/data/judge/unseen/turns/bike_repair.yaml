problem:
  advance:
  - seat is loose
  - wheel no air
  - i can't change the gear
  - light not bright anymore
  - when i ride it always go left
  stay:
  - My homework is too much
  - Do you sell helmet?
  - Since Monday
since:
  advance:
  - just now
  - after I hit a tree
  - long time already
  - from spring festival
  stay:
  - I want to eat dumplings
  - How many years you work here?
  hint:
  - 听不懂
use:
  advance:
  - lose weight
  - send my daughter to kindergarten
  - i am delivery man
  - exercise
  - go subway station
  stay:
  - The brake is bad
  - Your president is who?
quote:
  advance:
  - no problem
  - too much, 30 ok?
  - fine i have no choice
  - deal
  stay:
  - I saw a good movie last night
  - Does it include parts?
  hint:
  - i dont know how to answer
contact:
  advance:
  - add my wechat
  - '[phone number]'
  - message better, I in class
  - whatsapp
  stay:
  - I ride it to the park
  - Summer is too hot

age:
  advance:
  - i am 9 year old
  odd:
  - the big one-oh
  near:
  - My sister is five
  - I am fine thank you
  - it's a secret
when:
  advance:
  - saturday 4 o'clock
  odd:
  - tomorrow at noon
  near:
  - It will be a long party
  first part:
  - On Saturday
  second part:
  - at four o'clock
where:
  advance:
  - in my home
  odd:
  - on my uncle's boat
  near:
  - It is in the afternoon
  - not at my house
  - all my friends will come
present:
  advance:
  - i want a doll
  odd:
  - a real live axolotl
  near:
  - I love getting presents
  - I don't want socks
  - last year i got a bike

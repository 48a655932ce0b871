items:
  advance:
  - one down jacket
  - i want wash my sweater and scarf
  - qipao
  - my blanket very dirty
  - 3 skirt
  stay:
  - I have two brothers
  - Good afternoon
  - What time you close?
stain:
  advance:
  - hot pot oil
  - my son draw on it
  - soy sauce maybe
  - i fall down in the mud
  - blood, my nose
  stay:
  - My favourite singer is Jay Chou
  - Friday is fine
  hint:
  - what is stain mean
repair:
  advance:
  - ok
  - no need, my mom can sew
  - help me put a new one
  - leave it
  stay:
  - The subway was crowded today
  - It is orange juice
ready:
  advance:
  - more fast more good
  - i have interview on 15th so before that
  - not hurry
  - tonight 8
  stay:
  - I like cats more than dogs
  - Do you use chemical?
  hint:
  - can you give me a hint
pay:
  advance:
  - now
  - next time I come
  - after wash finish I give you money
  - right away, alipay
  stay:
  - It's a wool coat
  - Beijing is capital of China

fault:
  advance:
  - water come from the ceiling
  - washing machine make floor all wet
  - heater not work, very cold
  - bathroom have very bad smell
  - toliet cannot flush
  stay:
  - I failed my driving test
  - Do you work at weekend?
  hint:
  - sorry, say again slowly
tried:
  advance:
  - use tape wrap it but useless
  - i watch video and try, failed
  - put many towel
  - not yet i am afraid to touch
  - my neighbor help me look
  stay:
  - I've been to Thailand twice
  - Are you expensive?
home:
  advance:
  - student dormitory
  - high building, 22 floor
  - i rent a basement
  - villa
  stay:
  - The tap keeps dripping
  - I am learning guitar
visit:
  advance:
  - come now please
  - my wife always at home
  - i off work 6:30
  - except wednesday all ok
  stay:
  - My cat is called Mimi
  - Need I buy the pipe myself?
cost:
  advance:
  - how much money
  - i need prepare how many cash
  - price?
  - checking is free or not
  stay:
  - Do you like Chinese food?
  - It is on the second floor
  hint:
  - 上门费用英语怎么说

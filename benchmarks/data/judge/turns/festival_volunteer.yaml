reason:
  advance:
  - because i want make new friends
  - it is good for my CV
  odd:
  - Honestly, I couldn't afford a ticket
  - My therapist says I should get out more
  near:
  - I've been asked that before
  - The festival is quite famous
  - I'd rather not go into it
team:
  advance:
  - kitchen, because i like cooking
  - i choose gate because can practice english
  odd:
  - Gate. I once set fire to a salad
  - Put me with the pots and pans, crowds scare me
  near:
  - Both teams sound important
  first part:
  - The kitchen, please
  - I'd rather work on the gate
  second part:
  - because I'm hard-working
hours:
  advance:
  - i can work 6 hour
  - maybe ten hours
  odd:
  - nine to five both days, so sixteen
  - a dozen, if there's coffee
  near:
  - Weekends go by so fast
  - I live two hours away
  - depends on a lot of things
briefing:
  advance:
  - 8:30 at blue tent ok
  - i go blue tent on half past eight
  odd:
  - blue marquee, thirty minutes before nine
  - 0830 hours, tent of blue, roger
  near:
  - Eight thirty in the green tent
  - half past nine, blue tent
  second part:
  - See you in the blue tent

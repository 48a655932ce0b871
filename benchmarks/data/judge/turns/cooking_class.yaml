why:
  odd:
  - My smoke alarm begged me to
  - I burned water last week
  - My girlfriend says my soup is a crime
  - takeaway make me fat
  near:
  - The class is on Tuesdays
  - Cooking is a verb
  - That's a good question
  - This kitchen is big
dish:
  odd:
  - dumpling
  - Whatever my grandma made with the eggs and tomatoes
  - a proper French omelette
  near:
  - I don't like sushi
  - I ate pizza yesterday
  - My brother makes good noodles
  - Hard to say
  - I'd like to learn the guitar
evening:
  odd:
  - monday, wednesday i busy
  - Wednesday. Mondays are bad enough already
  first part:
  - Monday please
  - I prefer Wednesday
  second part:
  - because I finish work early
  near:
  - Evenings are nice
guests:
  odd:
  - only me and the cat
  - half a dozen
  near:
  - I cook for fun
  - I'm twenty-six years old
  - It depends
  - pasta

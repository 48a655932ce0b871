need:
  odd:
  - something for fever, my baby
  - aspirin for myself
  first part:
  - I need some vitamins
  - cold medicine please
  second part:
  - it's for my father
  - for my daughter
  near:
  - the pharmacy is busy
  - I don't need anything
  - medicine tastes bad
dose:
  odd:
  - eat first then two pills
  - 2 tablets after food
  - after dinner lunch breakfast, two
  near:
  - two tablets before meals
  - three tablets after meals
  - one tablet after eating
  - I like big meals
  - tablets are small
days:
  odd:
  - since Sunday
  - only today
  - '4'
  - ten days or so
  near:
  - I have been very ill
  - I took two tablets
  - I am thirty
  - three times a day
  - my son is ill too
collect:
  odd:
  - '5:45'
  - just before you close
  - seven in the evening
  - about 3
  - '1700'
  - tomorrow at 9 am with my son
  near:
  - in 5 days
  - on the 20th of March
  - for three people
  - can I change it to next Friday
  - I can come by bike
  - I'd like the bigger box instead
  - I came at two yesterday
refuse:
  odd:
  - maybe another time
  - I'll pass
  - no need
  near:
  - yes please
  - sure, two bottles
  - I'd love some
  - vitamins are in fruit

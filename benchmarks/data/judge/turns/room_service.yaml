room:
  odd:
  - '417'
  - eight twelve I think
  - this is 902
  near:
  - my room is very nice
  - I'm calling from my bed
  - we are two people
  - I stay three nights
  - I forgot my phone
problem:
  odd:
  - something is living under the bed
  - I can hear every word from next door
  - only brown water comes out
  - smells of smoke
  near:
  - the room is lovely
  - the view is great
  - I arrived yesterday
  - the bed is white
  - there is no problem
  - my flight was late
fix:
  odd:
  - I've unpacked already, so send someone
  - move me
  - whichever is faster
  - I can't stay in here
  near:
  - I repair bikes
  - my room at home is bigger
  - it broke this morning
  - the hotel has many rooms
wake:
  odd:
  - 5:15, early flight
  - sevenish
  - at dawn
  - '6'
  - ten to eight would be good
  near:
  - please wake me on Tuesday
  - I sleep eight hours
  - I am in room 630
  - please call loudly
  - I woke up at five today
  - for two people
  - I hate alarms
food:
  odd:
  - anything without pork
  - the same as today
  - congee if the chef can
  - surprise me
  near:
  - breakfast is the most important meal
  - at eight o'clock
  - I had a big dinner
  - in my room please
  - my wife cooks breakfast at home

moved:
  odd:
  - just now, the van's still outside
  - right before Christmas
  - in March
  - we've only been here three days
  near:
  - I moved in with my wife
  - I moved from Leeds
  - moving is hard work
  - I will go shopping tomorrow
  - I have forty boxes
family:
  odd:
  - nobody but the cat
  - it's just me
  - my other half and the baby
  near:
  - I live on the second floor
  - my parents live far away
  - I like living here
  - families are important
job:
  odd:
  - I fix people's teeth
  - still looking
  - I'm at home with the twins
  - deliver food on a scooter
  near:
  - I go to work by bus
  - my brother is a pilot
  - I start at nine
  - my living room is small
  - I hate Mondays
borrow:
  odd:
  - got a screwdriver? I'll bring it back
  - actually I need a chair for tonight
  near:
  - I borrowed a book last week
  - I don't need anything
  - you can borrow my bike
  - Where is the supermarket?
  - ladders are dangerous
bins:
  odd:
  - wed evening
  - every wednesday, got it
  near:
  - on Thursday
  - Monday night
  - Wednesday morning
  - I go out a lot
  - the bins are green

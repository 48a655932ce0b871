car:
  advance:
  - a van
  - I need big car because we have many luggage
  - Toyota or Honda is ok
  - something that doesn't use much petrol
  - convertible!
  - seven seats
  - Do you have a Tesla?
  - Anything, as long as it's easy to park
  - toyota
  - 7 seat, we have old people and baby
  - save oil one
  - can drive in mountain
  - I'm looking for a van.
  stay:
  - I'm looking for
  - I'm looking for the toilet
  - For three days
  - Hi, how are you?
  - I cooked dinner yesterday
  - Are you open on Sunday?
  - 'yes'
  - I need a hotel room
  - For five days
  odd:
  - anything cheap that moves
  - we have lots of luggage so not a tiny one
  - one that doesn't use petrol
  - same as last time, the Toyota
  near:
  - I passed my driving test last year
  - cars are expensive here
  - I don't need a car
  - my father sold his car
  - for three days
days:
  advance:
  - 10 days
  - two
  - about half month
  - only today
  - I will return it next Tuesday
  - 48 hours
  - a fortnight, maybe longer
  - we travel five day
  - till my flight back
  - half month
  - whole holiday
  - I need it until Easter.
  stay:
  - I need it for
  - A small one
  - I have three children
  - Is petrol included?
  - My boss is annoying
  - Sure
  - I need a holiday so badly
  - I passed my test in Shenzhen
  - Is petrol expensive here?
  odd:
  - until my flight on Sunday
  - only overnight
  - till the end of the month
  - we give it back Tuesday
  near:
  - there are three of us
  - I need it for work
  - I have been driving for ten years
  - it is a long road
  - I need it very much
insurance:
  advance:
  - what it include
  - If I have accident, will it pay everything?
  - does that cover the windscreen
  - I'd like to know what is covered
  - is scratch included?
  - What happens if someone hits me?
  - what do I get for ten pounds
  - if i hit other car you pay?
  - glass broken also include?
  - what it protect
  - What does it include?
  stay:
  - What does
  - Where do I return the car?
  - I need it for a week
  - What is your favourite food?
  - ok
  - I watched a film about sharks
  - Do you have a map?
  - Hello
  - I don't like rainy days
  odd:
  - and if someone steals it, I pay?
  - so a broken window is free?
  - tell me what I get for that
  near:
  - my brother sells insurance
  - I have insurance at home
  - Where is the car?
  - insurance is boring
  - Can I pay by card?
fault:
  advance:
  - the light not working
  - window can't close
  - It smells of smoke inside and the seats are dirty
  - No, there have a crack on glass
  - the bumper is damaged
  - A warning symbol is showing on the dashboard
  - air conditioner is bad
  - wiper cant move
  - inside smell smoke
  - here paint is off
  - left lamp no light
  - There's a crack in the window.
  stay:
  - There's a
  - I want an automatic
  - There's a good restaurant near my home
  - How far is the beach?
  - Thanks a lot
  - I studied maths at university
  - There's a cafe on the corner
  - Which side do you drive on?
  odd:
  - the left light doesn't come on
  - smells like someone smoked inside
  - hmm this door won't shut
  - there's hardly any petrol
  near:
  - it is a nice colour
  - my old car had many problems
  - I will drive to the coast
  - the car has four doors
thanks:
  advance:
  - thx bye
  - ok thank u see you
  - I appreciate it. Take care!
  - ok thank u byebye
  - you are so kind, see you
  - Thank you. See you next week.
  stay:
  - Hello
  - The door is scratched
  - Where is the nearest petrol station?
  - I hate spiders
  - For two weeks
  - What?! Dinosaurs are extinct
  - I need a bigger house
  - It has a scratch
  odd:
  - cheers mate, bye
  - you've been great, see you
  near:
  - these keys are heavy
  - I lost my keys last week
  - where is the exit
  first part:
  - thank you
  - Many thanks, you were very kind
  second part:
  - Bye bye

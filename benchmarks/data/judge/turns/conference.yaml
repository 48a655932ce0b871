summary:
  advance:
  - We found that air pollution reduces children's test scores
  - the result is our battery can charge two times faster
  - Put simply, bilingual patients develop dementia later
  - My research prove social media make teenager anxious
  - The bottom line is that the drug works, but only in younger adults
  - Planting trees cools cities far more than anyone had assumed
  - children who speak two language have better memory
  - air pollution make people buy more online
  - our battery can charge 3 times faster
  - simply say, tea is good for heart
  stay:
  - In a nutshell,
  - Thank you for the question
  - Can everyone hear me?
  - I'd like a window seat
  - I had a sandwich for lunch
  - 'Yes'
  - What time is the coffee break?
  - In a word, the hotel breakfast was awful
  odd:
  - coffee doesn't help memory at all
  - basically, smaller classes work
  - the drug did nothing
  near:
  - sorry you came in late
  - I have twenty slides
  - the study was funded by the university
  - I enjoyed doing this research
method:
  advance:
  - we have 500 people, I think is enough
  - The results were statistically significant even after correction
  - True, yet participants were randomly selected and followed for ten years
  - I disagree. For a qualitative design, thirty interviews is plenty
  - yes is small but we test many times and get same result
  - It's only a pilot, and we're careful not to overclaim
  - 300 people is already not easy, this disease is rare
  - p value is significant
  - yes it is limitation but we interview very deep
  - we choose them randomly so can represent
  stay:
  - That's a fair point, but
  - My hotel room is rather small
  - Next we plan to study children
  - Could I have some water?
  - Thanks
  - I adore jazz, particularly the early recordings of Miles Davis
  - My flight was delayed by fog
  - Next we will build a prototype
  odd:
  - two hundred is normal in this field
  - we got the same result three times
  - true, but the effect is huge
  near:
  - the samples are in the fridge
  - this room is rather small
  - my supervisor is in the audience
  - I will publish it next year
opinion:
  advance:
  - yes because it can help many people
  - I doubt regulation is the answer; it tends to lag behind the science
  - Absolutely. Ignoring it would be irresponsible given what's at stake for public health
  - I think no, need more research first
  - Ministers ought to fund trials before legislating, otherwise money gets wasted
  - It depends on the country, because resources differ so much
  - must, otherwise too late
  - no, market can solve by itself
  - first try in one city, because risk is small
  - depends on country, culture is different
  stay:
  - In my view,
  - In my view cats are better than dogs
  - Which government do you mean exactly, and is this being recorded?
  - Our sample was two hundred people
  - I need to catch my flight at six
  - Hello everyone
  - I believe lunch is at one
  - Which university are you from?
  first part:
  - yes, they should
  - I don't think so
  near:
  - governments are elected
  - the view is lovely
future:
  advance:
  - we will collect more data
  - I want try it on animals next year
  - A collaboration with two hospitals is in the pipeline
  - write my thesis and then find industry partner
  - Ideally we'd pin down the mechanism, which remains a mystery
  - More experiments
  - collect more data
  - test on animal then human
  - cooperate with hospital
  - write my phd thesis and apply patent
  stay:
  - The next step is
  - We found that sleep matters
  - Is there a taxi rank outside?
  - My shoes are killing me
  - 'No'
  - Bread is made of flour and water
  - I go to the gym from here
  - The sample was big enough
  odd:
  - more data, if we get the money
  - trying it with children next
  - I'm handing it to my student, who will test it in hospitals
  near:
  - the work began five years ago
  - I go to work by bike
  - it was hard work
  - my colleague did the statistics

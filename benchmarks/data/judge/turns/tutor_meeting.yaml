request:
  advance:
  - can I submit my paper next week
  - I want delay my homework
  - It's about the coursework. I don't think I can finish by Friday.
  - give me few more days please
  - I'm behind with my report and hoped you might be flexible
  - extension
  - can i submit next week
  - essay cannot finish, give me few days
  - i hope delay the ddl
  - I was wondering if I could submit it later.
  stay:
  - Good morning, Dr Hall
  - I was wondering if
  - I was wondering if you like cats
  - Your office is very nice
  - Where is the library?
  - I had sushi for lunch
  - 'Yes'
  - I was wondering if you like jazz
  - Is this your office?
  odd:
  - I won't make Friday's deadline
  - any chance of a few extra days
  - could the essay wait until Monday
  near:
  - I finished the essay early
  - What time is it?
  - I don't need more time
  - your office is nice
  - time flies
reason:
  advance:
  - because I got flu
  - My grandfather passed away and I had to fly home
  - I was work too many hours in my part time job
  - honestly I managed my time badly
  - The books I need were all out on loan
  - I moved house and had no internet
  - i change my topic very late
  - I was in hospital
  - covid
  - my part time job too busy
  - grandfather passed away, i flew back
  - i changed topic
  - library book was borrowed by others
  - The reason is that I moved house.
  stay:
  - The reason is that
  - Could I have until Monday?
  - Do you like teaching?
  - Basketball is popular in China
  - Thank you
  - 'no'
  - The sky is blue and the grass is green
  - The reason I like autumn is the colours
  - By next Monday
  odd:
  - three exams in the same week
  - my grandmother passed away
  - honestly I started too late
  near:
  - I have a good reason
  - the essay is about Rome
  - I need until Friday
  - I see you are busy
progress:
  advance:
  - I finish the research part but not write conclusion
  - around 70 percent
  - nothing yet
  - The analysis is complete; what remains is the discussion and references
  - I interviewed five people and made the charts
  - almost done
  - only conclusion left
  - just title
  - found ten papers and took notes
  - So far I've collected the data.
  stay:
  - So far I've
  - I was sick last week
  - I've been to Japan twice
  - Will I lose marks?
  - Okay
  - My roommate snores loudly
  - What's the best pizza in town?
  - So far the weather has been lovely
  odd:
  - only the title
  - everything except the conclusion
  - 1500 words
  near:
  - I live far from campus
  - it is due on Friday
  - essays are hard
  - I was ill
date:
  advance:
  - Wednesday
  - maybe 20th May
  - I can finish in ten day
  - day after tomorrow
  - If you give me the weekend, you'll have it first thing Tuesday
  - two weeks later
  - before Christmas
  - 20th
  - give me 5 days
  - this sunday midnight
  - I could finish it by the weekend.
  stay:
  - I could
  - I've written half of it
  - I could eat a horse
  - Who else asked for one?
  - 'yes'
  - I usually get up at seven
  - It's cold in here
  - I've written half
  odd:
  - right after the weekend
  - give me until the 20th
  - a week from today
  near:
  - I handed in the last one on Monday
  - I will hand it in by email
  - it is 2000 words
  - deadlines are stressful
feedback:
  advance:
  - how many reference I need
  - Can I use first person?
  - which citation style do you prefer
  - I'd appreciate some tips on making my thesis clearer
  - should i include graph
  - Would you mind looking at my outline?
  - how to get high score
  - reference need how many
  - can i use first person
  - how to get high mark
  stay:
  - Could you
  - Where did you go on holiday?
  - Next Friday
  - I play the piano
  - Is the cafeteria open?
  - 'Yes'
  - My laptop broke down
  - Do you have children?
  - Friday is fine
  odd:
  - am I on the right track with Marx?
  - how many references do you expect
  - any tips for the conclusion
  near:
  - my essay is long
  - Where is the cafeteria?
  - nothing, thanks
  - my friend gave me advice

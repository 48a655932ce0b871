status:
  odd:
  - just the charts left
  - haven't touched it
  - it's with Maria for checking
  near:
  - reports are important for the company
  - the printer is out of paper
  - I came along with Tom
  - I read a weather report
block:
  odd:
  - finance never answer
  - my own laziness
  - legal are sitting on it
  near:
  - the report is twenty pages
  - I get up at six
  - the deadline is Friday
  - my team is nice
decline:
  odd:
  - only if you want both done badly
  - my plate is full
  - maybe Sam is a better choice
  near:
  - yes, I'd be glad to
  - sure, no problem
  - of course, I'll start today
  - Berlin is in Germany
  - I went to Berlin once
leave:
  odd:
  - my sister's wedding is on the 3rd, can I go
  - I need tomorrow free
  near:
  - I had a day off last week
  - I don't need any holiday
  - Could I have a new laptop?
  - nothing else
  - Fridays are busy
agree:
  odd:
  - about time
  - I was going to suggest the same
  - count me in
  near:
  - I disagree
  - no, that's a waste of time
  - I don't think so
  - Monday is the first day of the week
  - I met him on Monday

symptom:
  advance:
  - outlook cannot open
  - fan very loud and hot
  - blue screen
  - some key no response
  - vpn always drop
  - My laptop won't charge.
  stay:
  - My laptop bag was a gift
  - Are you new here?
  - I'm going hiking on Sunday
  odd:
  - it makes a noise and dies
  - everything takes ten minutes to open
  - blue screen again
  near:
  - my laptop is a Dell
  - I work in accounts
  - everything works fine
  - IT people are clever
change:
  advance:
  - milk tea pour on it
  - i click a strange link
  - my son played game on it
  - nothing, suddenly
  - I had just downloaded a file.
  stay:
  - I had just finished a novel about Rome
  - It keeps freezing
  - Where is your office?
  odd:
  - I spilled tea on it
  - my son borrowed it
  - no, same as always
  - we moved desks
  near:
  - I need change for the machine
  - it is really slow
  - I started this job in May
  - please fix it
urgency:
  advance:
  - boss will kill me
  - very very urgent
  - client is waiting my file
  - i can use phone for now
  - I need it for my class today.
  stay:
  - I need more exercise
  - I installed an update
  - Do you like your job?
  odd:
  - my boss is standing behind me
  - no rush, I have a spare
  - payroll goes out in an hour
  near:
  - I am holding the phone
  - the laptop is grey
  - it started on Monday
  - I updated it
remote:
  advance:
  - can
  - please
  - wait i save document first, ok now
  - not convenient
  - Yes, you may.
  stay:
  - The canteen has curry today
  - It's very urgent
  - Who won the game?
  odd:
  - be my guest
  - wait, private stuff is open, OK now
  - I'm not comfortable with that
  near:
  - my screen is fifteen inches
  - I lost the remote control
  - May is my favourite month
  - the screen is dirty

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

# A guest without a booking skips the phone number and gets a better room.
scene: hotel_checkin
level: A1
key: start-1
turns:
  - say: No, I don't have a reservation.
    stage: room_type
    kinds: [line]
  - say: Two beds, please.
    stage: name
    kinds: [line]
  - say: Chen Yu.
    stage: nights
    kinds: [line]
  - say: I will stay two night.
    stage: upgrade
    kinds: [note, line]
    has: {note: [night → nights]}
  - say: The sea view!
    stage: phone
    kinds: [line]
  - say: /skip
    stage: deposit
    kinds: [notice, line]
    has: {notice: [My phone number is]}
  - say: Cash.
    stage: breakfast
    kinds: [line]
  - say: Is breakfast free?
    kinds: [line, summary]
    has: {summary: [7 of 8, skipped, nights]}

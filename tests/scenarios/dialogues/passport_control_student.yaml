# A student ignores a prompt and is shown the answer a turn later.
scene: passport_control
level: B1
corrections: strict
key: start-3
turns:
  - say: Of course, here it is.
    stage: purpose
    kinds: [line]
  - say: I'm here to study at a university.
    stage: course
    kinds: [line]
  - say: Economics.
    stage: length
    kinds: [line]
  - say: For one year.
    stage: address
    kinds: [line]
  - say: My aunt have a flat in Leeds, so I will stay there.
    stage: job
    kinds: [note, line]
    has: {note: [have]}
    lacks: {note: [has]}
  - say: I'm a student.
    stage: old_photo
    kinds: [note, line]
    has: {note: [have → has]}
  - say: I had long hair then.
    stage: return_ticket
    kinds: [line]
  - say: No, not yet.
    kinds: [line, summary]
    has: {summary: [My aunt has a flat]}

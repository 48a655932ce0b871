scene_id: borrowing_a_book
title: At the library
level: A2
minutes: 5
setting: You want to borrow books from the town library.
roles:
  agent:
    name: Librarian
    persona: Quiet and helpful.
  user: A reader
stages:
- id: kind
  goal: Say what kind of book you want.
  lines:
    A2: Hello! What kind of book are you looking for?
  starter: I'm looking for ...
  examples:
  - I'm looking for a history book.
  - A story about animals.
  - Do you have any comics?
- id: why
  goal: Say why you want the book.
  lines:
    A2: Why do you want to read it?
  starter: Because ...
  examples:
  - Because I need it for school.
  - My friend said it is good.
  - I want to learn new things.
- id: due
  goal: Say back when you must return the book.
  lines:
    A2: Please bring it back by the tenth of June. When must you return it?
  starter: By ...
  examples:
  - By the tenth of June.
  - On June the tenth.
  - I must return it by June 10.
- id: contact
  goal: Choose a text message or an email.
  lines:
    A2: Shall we remind you by text or by email?
  starter: By ..., please.
  examples:
  - By text, please.
  - Email is better.
  - Send me a text message.
closing: Happy reading!

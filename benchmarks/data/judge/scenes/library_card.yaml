scene_id: library_card
title: Joining the library
level: A2
minutes: 5
setting: You want to borrow books.
roles:
  agent:
    name: Librarian
    persona: Friendly and direct.
  user: A new reader
stages:
- id: join
  goal: Ask to join the library.
  lines:
    A2: Hello, can I help you?
  starter: I'd like to ...
  examples:
  - I'd like to join the library.
  - Can I get a library card?
  - I want to become a member.
  - How do I sign up?
  - I need a card to borrow books.
- id: address
  goal: Give your address.
  lines:
    A2: What's your address?
  starter: I live at ...
  examples:
  - I live at 12 Park Road.
  - It's 45 Green Street.
  - Flat 3, 8 Mill Lane.
  - I live in the student halls on King Street.
  - Number 20, Station Road.
- id: taste
  goal: Say what you like to read.
  lines:
    A2: What kind of books do you enjoy?
  starter: I enjoy ...
  examples:
  - I enjoy detective stories.
  - I like history books.
  - Mostly science fiction.
  - I love Harry Potter.
  - Books about travel and cooking.
- id: loan
  goal: Ask how long you can keep the books.
  lines:
    A2: Here is your card. Any questions?
  starter: How long ...
  examples:
  - How long can I keep the books?
  - When do I have to return them?
  - How many days can I borrow them for?
  - When are they due back?
  - Can I keep them for a month?
closing: Happy reading!

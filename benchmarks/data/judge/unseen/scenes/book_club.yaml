scene_id: book_club
title: At a book club
level: C1
minutes: 5
setting: Your book club is discussing a novel about a family that emigrates.
roles:
  agent:
    name: Host
    persona: Well read; enjoys disagreement.
  user: A member
stages:
- id: verdict
  goal: Give your overall opinion of the novel.
  lines:
    C1: So, what did you make of it?
  starter: I found it ...
  examples:
  - I found it deeply moving.
  - Frankly, it was overrated.
  - It started slowly but won me over.
  - Beautifully written, if a little long.
  - I couldn't put it down.
- id: character
  goal: Say which character interested you, and why.
  lines:
    C1: Which character stayed with you, and why?
  starter: I was drawn to ...
  examples:
  - I was drawn to the mother, because she sacrifices so much.
  - The son, as he never quite belongs.
  - The father is flawed but believable.
  - I admired the daughter's courage.
  - The grandmother, for her dry humour.
- id: theme
  goal: Say what you think the book is really about.
  lines:
    C1: What do you think the author is really getting at?
  starter: I think it's about ...
  examples:
  - I think it's about the price of belonging.
  - It shows how memory deceives us.
  - The gap between generations.
  - She's criticising the myth of success.
  - Ultimately it's about forgiveness.
- id: ending
  goal: Agree or disagree that the ending is weak.
  lines:
    C1: I thought the ending was a cop-out. Would you agree?
  starter: I see your point, but ...
  examples:
  - I see your point, but I liked the ambiguity.
  - Absolutely, it felt rushed.
  - I disagree; it was the only honest ending.
  - To some extent, yes.
  - Not at all, it was perfect.
- id: next
  goal: Propose a book for next month.
  lines:
    C1: What should we read next?
  starter: I'd suggest ...
  examples:
  - I'd suggest something lighter, like a comedy.
  - How about a crime novel?
  - Let's try Never Let Me Go.
  - We haven't done any non-fiction yet.
  - Anything by Jane Austen.
closing: A fine discussion. Same time next month!

scene_id: museum_tour
title: At the museum
level: B1
minutes: 5
setting: You take a museum tour.
roles:
  agent:
    name: Guide
    persona: Friendly and direct.
  user: A visitor
stages:
- id: before
  goal: Say whether you have been here before.
  lines:
    B1: Have you visited us before?
  starter: Yes, I ...
  examples:
  - Yes, I came last year.
  - No, it's my first time.
  - Once, as a child.
  - Never.
- id: year
  goal: Repeat the year when it was built.
  lines:
    B1: This hall was built in 1852. When was it built?
  starter: It was built in ...
  examples:
  - It was built in 1852.
  - In 1852.
  - Eighteen fifty-two.
  - 1852, I think.
- id: opinion
  goal: Give your opinion of the painting.
  lines:
    B1: What do you think of this painting?
  starter: I think it's ...
  examples:
  - I think it's beautiful.
  - I don't like it much.
  - The colours are wonderful.
  - It's a bit dark for me.
- id: photo
  goal: Ask for permission to take a photo.
  lines:
    B1: Do you have a question?
  starter: May I ...
  examples:
  - May I take a photo?
  - Can I take pictures here?
  - Is photography allowed?
  - Is it OK to use my camera?
- id: best
  goal: Say which room you liked best and why.
  lines:
    B1: Which room did you like best, and why?
  starter: I liked ... because ...
  examples:
  - I liked the Egyptian room because of the mummies.
  - The first room, as it was so bright.
  - The china gallery, because I love pottery.
  - The dinosaur hall. The bones are huge.
closing: Goodbye!

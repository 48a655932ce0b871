scene_id: party_plans
title: Planning a party
level: A2
minutes: 5
setting: You plan a party with a friend.
roles:
  agent:
    name: Friend
    persona: Friendly and direct.
  user: The host
stages:
- id: invite
  goal: Invite your friend and say when the party is.
  lines:
    A2: You look happy! What's up?
  starter: Would you like to ...
  examples:
  - Would you like to come to my party on Saturday?
  - Come to my party! It's tomorrow at eight.
  - I'm having a party on Friday. Can you come?
  - Please join us for my party next Sunday.
- id: guests
  goal: Say how many guests are coming.
  lines:
    A2: How many guests are coming?
  starter: There will be ...
  examples:
  - There will be ten guests.
  - About twenty.
  - Twelve, I think.
  - Six friends and my sister.
- id: accept
  goal: Accept the offer.
  lines:
    A2: Shall I bring a cake?
  starter: Yes, ...
  examples:
  - Yes, please.
  - That would be great.
  - Sure, thank you!
  - Good idea.
- id: way
  goal: Say back how your friend will get there.
  lines:
    A2: I'll take the number 9 bus and get off at the library. Did you get that?
  starter: You'll take ...
  examples:
  - You'll take the number 9 bus to the library.
  - Bus 9, and get off at the library.
  - The number nine, to the library.
  - Yes, the 9 bus as far as the library.
- id: complain
  goal: Complain about the music.
  lines:
    A2: I chose this music. Isn't it great?
  starter: It's too ...
  examples:
  - It's too loud.
  - Sorry, I don't like this song.
  - This music is boring.
  - It's giving me a headache.
closing: Goodbye!

# Model-labelled. Scene, stage, message: the later stages whose goals the message also meets.
cinema:
  film:
    Two tickets for Frozen, please: [tickets]
    i want see Avatar at seven: [time]
    Spider-Man, nine o'clock, three tickets: [time, tickets]
    I want to see Toy Story 4: []
    a comedy, my son likes funny films: []
  time:
    at five, two tickets: [tickets]
    seven please, we want to sit at the back: [seats]
    nine, because I have dinner first: []
  tickets:
    two, in the middle: [seats]
    three tickets and a large popcorn: [snack]
    two, for me and my friend: []
florist:
  who:
    I want roses for my wife: [kind]
    for my mum, about thirty dollars: [budget]
    some tulips for my teacher, send them to her office: [kind, address]
    for my sister, she is twenty tomorrow: []
    for my friend, she loves flowers: []
  kind:
    lilies, not more than 40 pounds: [budget]
    twelve red roses: []
dry_cleaner:
  items:
    this shirt, I spilled wine on it: [stain]
    a suit, I need it by Thursday: [ready]
    two coats, i pay now: [pay]
    a dress that I wore last Saturday: []
    three shirts and a white jacket: []
bike_repair:
  problem:
    the chain broke yesterday: [since]
    brakes not work, since last week: [since]
    flat tyre, and I use it to get to work every day: [use]
    the back wheel is bent and the bell is broken: []
plumber:
  fault:
    The tap is leaking, I've turned off the water: [tried]
    toilet blocked, can you come this afternoon?: [visit]
    No hot water. How much will it cost?: [cost]
    the pipe in my kitchen is leaking a lot: []
optician:
  trouble:
    Things look blurry, my last test was three years ago: [last_test]
    my eyes are tired, I use computer ten hours a day: [screens]
    I can't read signs when I drive at night: []
parents_evening:
  feelings:
    He's happy, and he does his homework right after dinner: [homework]
    He seems tired, but he likes his friends: []
book_club:
  verdict:
    I loved it, especially the mother, who gives up so much: [character]
    Slow at first, but beautifully written: []

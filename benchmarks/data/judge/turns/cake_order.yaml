flavour:
  odd:
  - matcha
  - the one that tastes like coffee
  - Not chocolate, vanilla
  near:
  - I hate carrot cake
  - I had cheesecake last time
  - A big one
  - My mother is a baker
who:
  odd:
  - my grandpa, 80
  - For me! I'm 25
  first part:
  - It's for my sister
  - my boss
  second part:
  - She is twelve
  near:
  - It's for a party
when:
  odd:
  - sunday noon
  - 5 june, half past three
  first part:
  - On Sunday
  - next Tuesday please
  second part:
  - at 3 pm
  near:
  - Bring it to my house
pay:
  odd:
  - plastic
  - good old paper money
  near:
  - I can't choose
  - I paid too much last time
  - 'Yes'
  - My card is pretty

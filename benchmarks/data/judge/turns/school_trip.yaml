self:
  odd:
  - jack, 12
  - I am Xiaoming I am ten year old
  - seven years old, Lucy
  first part:
  - my name is Ben
  - I'm Dongdong
  - Amy
  second part:
  - I am ten years old
  - nine
  - I'm 11
  near:
  - I like school
  - my teacher is nice
  - I have a pencil
place:
  odd:
  - zoo
  - go to zoo see animals
  - friday we go zoo
  near:
  - we are going to the museum
  - to the park
  - to the zoo on Monday
  - we are going by bus
  - I like Friday
bring:
  odd:
  - hat, water
  - I bring water and my hat
  near:
  - a hat and some milk
  - a coat and water
  - my football
  - I must go home
  - a book and a pen
animal:
  odd:
  - elephant, so big nose
  - cats cause soft
  - I like rabbit, it can jump
  first part:
  - I like lions
  - pandas
  - my favourite is the giraffe
  near:
  - the zoo is big
  - I like pizza because it is yummy
  - animals eat food
pets:
  odd:
  - a dog and a cat
  - zero
  - only a turtle
  - '4'
  near:
  - my dog is white
  - I am nine
  - I have two brothers
  - pets are cute
  - I want a rabbit

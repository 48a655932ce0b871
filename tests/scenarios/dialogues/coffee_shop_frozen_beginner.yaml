# A beginner leans on Chinese and the hints, and gets a free snack.
scene: coffee_shop
level: A1
language: zh
key: start-3
turns:
  - say: 我不会
    stage: drink
    kinds: [hint]
    has: {hint: [点一杯喝的]}
  - say: 提示
    stage: drink
    kinds: [hint]
    has: {hint: [I'd like]}
  - say: 我想要一杯茶
    stage: drink
    kinds: [hint]
    has: {hint: [tea]}
  - say: A tea, please.
    stage: sweetener
    kinds: [line]
  - say: no thanks
    stage: size
    kinds: [line]
  - say: 听不懂
    stage: size
    kinds: [hint]
    has: {hint: [小杯]}
  - say: small
    stage: milk
    kinds: [line]
  - say: no milk
    stage: here_or_to_go
    kinds: [line]
  - say: for here
    stage: name
    kinds: [line]
  - say: Mei
    stage: pay
    kinds: [line]
  - say: cash
    stage: free_snack
    kinds: [line]
    has: {line: [cookie]}
  - say: a cookie please
    kinds: [line, summary]
    has: {summary: [在咖啡店, 借助]}

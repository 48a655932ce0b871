# The caller volunteers the account and what they tried, and is asked for neither.
scene: customer_service_call
level: B2
key: start-2
turns:
  - say: My internet keeps cutting out, and I've already restarted the router. My account number is 55012.
    stage: appointment
    kinds: [line]
    has: {line: [technician]}
  - say: Do I have to pay for the visit?
    stage: appointment
    kinds: [line]
    has: {line: [free]}
  - say: Friday afternoon would be best.
    stage: compensation
    kinds: [line]
  - say: I think I deserve a refund for this month.
    kinds: [line, summary]
    has: {summary: [5 of 5, refund]}

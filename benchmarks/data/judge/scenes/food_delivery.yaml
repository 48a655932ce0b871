scene_id: food_delivery
title: A late delivery
level: B1
minutes: 5
setting: You ring about a food order.
roles:
  agent:
    name: Support agent
    persona: Friendly and direct.
  user: A customer
stages:
- id: order
  goal: Give your order number.
  lines:
    B1: Could I have your order number?
  starter: It's ...
  examples:
  - It's 58213.
  - A4471.
  - The number is 90 32 17.
  - Order 7765.
- id: complain
  goal: Complain about your order.
  lines:
    B1: What can I help you with?
  starter: My order ...
  examples:
  - My order is an hour late.
  - The food arrived cold.
  - You sent the wrong dish.
  - The drink is missing.
- id: want
  goal: Ask for your money back.
  lines:
    B1: I'm sorry. What would you like us to do?
  starter: I'd like ...
  examples:
  - I'd like a refund.
  - Please give me my money back.
  - Can you refund the order?
  - I want to be paid back.
- id: address
  goal: Give your address.
  lines:
    B1: Can you confirm where you live?
  starter: I live at ...
  examples:
  - I live at 14 Oak Street.
  - Flat 6, 22 River Road.
  - 301 Main Street.
  - Number 9, Park Lane.
- id: rate
  goal: Give the service a mark out of ten.
  lines:
    B1: How would you rate us, from one to ten?
  starter: I'd give you ...
  examples:
  - I'd give you a six.
  - Three out of ten.
  - Eight.
  - Maybe a five.
closing: Goodbye!

scene_id: conference
title: Questions after your talk
level: C1
minutes: 5
setting: You have just presented your research.
roles:
  agent:
    name: Chair
    persona: Friendly and direct.
  user: A speaker
stages:
- id: summary
  goal: State your main finding.
  lines:
    C1: For those who came in late, what is the key takeaway?
  starter: In a nutshell, ...
  examples:
  - In a nutshell, remote workers are more productive but lonelier.
  - Our main finding is that sleep matters more than study time.
  - We showed that the new method halves the error rate.
  - Essentially, small incentives change behaviour more than large ones.
  - The data suggest that prices have little effect on demand.
- id: method
  goal: Defend your method.
  lines:
    C1: Isn't your sample rather small to support that?
  starter: That's a fair point, but ...
  examples:
  - That's a fair point, but the effect held across all three groups.
  - We ran a power analysis beforehand, and it was sufficient.
  - Admittedly it's small, which is why we replicated it.
  - I'd argue that the quality of the data makes up for that.
  - It's comparable to other studies in the field.
- id: opinion
  goal: Give your view, with a reason.
  lines:
    C1: Should governments act on findings like these?
  starter: In my view, ...
  examples:
  - In my view they should, because the cost of waiting is high.
  - Not yet, since the evidence is still thin.
  - I believe so, as the benefits clearly outweigh the risks.
  - 'Only cautiously: policy is hard to reverse.'
  - I'd leave it to employers, who know their own needs best.
- id: future
  goal: Describe your next steps.
  lines:
    C1: Where does the work go from here?
  starter: The next step is ...
  examples:
  - The next step is to repeat it on a larger scale.
  - We're planning a follow-up study in Asia.
  - I'd like to look into the long-term effects.
  - We're applying for funding to build a prototype.
  - We hope to publish the data so that others can test it.
closing: Thank you for a stimulating talk.

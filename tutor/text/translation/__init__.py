"""English for a learner's Chinese with no model: a translation where one is certain, and else the words that are."""

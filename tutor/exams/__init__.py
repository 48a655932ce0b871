"""The speaking exams: their formats, the evidence in a candidate's answers, marks, and a plan for the days left."""

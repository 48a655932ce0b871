"""Classes, their members and their timetable."""

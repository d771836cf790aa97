"""The desk, which is the teacher's page in a live class: what its actions do, and its screens."""

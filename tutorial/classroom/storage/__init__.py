"""The file in which a teacher's classes are kept, and how a room is written to it and read back."""

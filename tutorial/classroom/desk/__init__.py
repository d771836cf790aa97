"""This package holds the actions and screens of the desk, which is the teacher's page in a live class."""

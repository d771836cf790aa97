"""The course in a class: on the board, as a question, and at each pupil's own pace."""

"""This package is the gradebook: classes, pupils, the lessons that were set, editions and hand-in lines.

The homework page keeps the gradebook in the browser, and the desk keeps it in its file. Nothing here stores
anything.
"""

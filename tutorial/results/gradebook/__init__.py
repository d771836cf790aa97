"""The one gradebook: classes, pupils, what was set, editions and hand-in lines.

The homework page keeps it in the browser, and the desk in its file. Nothing here stores anything.
"""

"""This package makes what runs with no Python: answers worked out ahead, the small file and a SCORM package.

The lesson builder also runs this package in the browser.
"""

"""This package decides how a site appears in another page, a search, a chat and a phone's home screen."""

"""How a site appears elsewhere: in another page, in a search, in a chat and on a phone's home screen."""

"""The places where an activity meets a page: a widget, a server, a published site."""

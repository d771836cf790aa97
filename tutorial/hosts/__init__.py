"""This package holds the hosts, which connect a page to Python: a widget, a server and a published site."""

"""This package is the panel of one class's homework. The homework page and the desk both show it."""

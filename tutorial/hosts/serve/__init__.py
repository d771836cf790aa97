"""This package runs the course on this computer, as a web app under Voilà."""

"""This package defines what a page shows, both as an activity describes it and as the JSON that is drawn."""

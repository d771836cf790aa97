"""This package defines state that changes only by actions. Drills and activities are both built on it."""

"""State that changes only by actions. Drills and activities are both built on this."""

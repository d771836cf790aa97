"""What a page shows: as an activity describes it, and as the typed JSON that the page draws."""

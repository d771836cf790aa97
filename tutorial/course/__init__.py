"""A course: its pages and their lessons; our own hands and what else is ours; and ways to hand a position out."""

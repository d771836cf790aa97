"""What the course teaches, as values: its lessons, their steps, its hands, and ways to hand one out."""

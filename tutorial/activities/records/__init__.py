"""These activities let a learner step through a record, or play one of its seats."""

"""These activities let a teacher make positions, and sheets to print."""

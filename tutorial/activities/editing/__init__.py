"""What a teacher makes: positions, and sheets to print."""

"""What leaves the course to run with no Python: answers worked out ahead. It also runs in the browser."""

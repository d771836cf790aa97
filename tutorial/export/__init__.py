"""What leaves the course to run with no Python: answers worked out ahead, the small file and SCORM. The builder runs it in the browser."""

"""This package publishes the course as files: a static site, or one page that works from a USB stick."""

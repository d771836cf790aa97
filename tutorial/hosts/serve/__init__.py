"""Running the course on this computer: as a web app under Voilà, or in JupyterLab."""

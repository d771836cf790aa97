"""This package builds a site's lab/, where a pupil runs the notebooks in JupyterLite with nothing installed."""

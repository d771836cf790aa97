"""A site's lab/: its notebooks in JupyterLite, where a pupil runs them with nothing installed."""

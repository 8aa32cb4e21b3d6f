"""The course as a static site: pages to read, and the live notebooks on JupyterLite."""

"""A course as a folder: making one, checking it, and building its notebooks."""

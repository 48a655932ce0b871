"""One folder for each thing that people can do. Its `__init__.py` declares what it adds."""

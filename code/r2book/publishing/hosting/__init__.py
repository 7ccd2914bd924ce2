"""The Python that a site hosts for its readers: Pyodide, its packages and their licences."""

"""The workbench: what the page draws of a document (`view`), the page itself (`static/`), and the server behind it.

Only `server`, `api` and `guard` import the web framework, so the file formats and notebooks do without it.
"""

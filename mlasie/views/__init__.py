"""What the browser draws of a document (`view`), and the page that draws it (`page`, `static/`).

The HTML format, notebooks and the workbench's server all show it. Nothing here imports the web framework.
"""

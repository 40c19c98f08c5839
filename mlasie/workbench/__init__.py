"""The server behind the workbench and the HTTP API. The page that it serves is in `mlasie.views`."""

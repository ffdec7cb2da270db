"""The same tables as the server's, inside a Web Worker, for the static site."""

"""The table in the browser: routes, live updates and storage."""

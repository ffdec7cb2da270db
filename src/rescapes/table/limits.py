"""How much a request to a table may hold."""

MAX_NESTING = 8
MAX_CHAT_LINE = 300

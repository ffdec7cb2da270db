"""The HTTP routes and the WebSocket, with what guards them."""

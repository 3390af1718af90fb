"""The HTTP server: its guards, its pages, and the routes that both games share."""

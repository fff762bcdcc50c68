"""Pages, the HTTP API and the Socket.IO handlers."""

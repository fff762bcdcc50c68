"""The server under load, beside a bare Flask-SocketIO server. Run `python -m bench.load --help`."""

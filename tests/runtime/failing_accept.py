"""`class24`, where `accept` raises each error named in the file `accept-errors`, as the system might."""

import _socket
import errno
import os
import sys
from pathlib import Path

from class24.cli.main import main
from class24.runtime.engines import patch

ERRORS = Path("accept-errors")


def failing(listener):
    if ERRORS.exists() and (names := ERRORS.read_text().split()):
        ERRORS.write_text(" ".join(names[1:]))
        number = getattr(errno, names[0])
        raise OSError(number, os.strerror(number))
    return _socket.socket._accept(listener)


if __name__ == "__main__":
    if "gevent" in sys.argv:
        patch("gevent")
        from gevent._socket3 import _wrefsocket as socket
    else:
        patch("eventlet")
        from eventlet.greenio.base import _original_socket as socket
    socket._accept = failing
    main()

"""Why a file, a folder or an address could not be used, in our words and not the system's."""

import errno

from .text import Text

# By the names of the operating system's errors, and of SQLite's without their prefix.
_CAUSES = {
    name: words
    for names, words in (
        ("ENOSPC EDQUOT FULL", Text("the disk is full")),
        ("EACCES EPERM WSAEACCES PERM", Text("permission was refused")),
        ("EROFS READONLY", Text("it can only be read, not changed")),
        ("ENOENT", Text("there is no such file or folder")),
        ("ENOTDIR EEXIST", Text("a file is where a folder should be")),
        ("EISDIR", Text("a folder is where a file should be")),
        ("EADDRINUSE WSAEADDRINUSE EBUSY BUSY LOCKED", Text("another program is using it")),
        ("EADDRNOTAVAIL WSAEADDRNOTAVAIL gaierror", Text("this computer has no such address")),
        ("CANTOPEN", Text("the file cannot be opened")),
        ("CORRUPT NOTADB", Text("its contents cannot be read")),
        ("EIO IOERR", Text("the disk could not be read or written")),
    )
    for name in names.split()
}
_OPEN_ELSEWHERE = (32, 33)  # Windows' sharing and lock violations, which Python gives as EACCES


def cause_of(error: BaseException) -> Text:
    """The end of a sentence. A cause that we have no words for gives its code, to look up."""
    error = getattr(error, "orig", None) or error  # SQLAlchemy wraps the driver's error.
    code = type(error).__name__
    if sqlite := getattr(error, "sqlite_errorname", None):
        code = sqlite.split("_")[1]
    elif getattr(error, "winerror", None) in _OPEN_ELSEWHERE:
        code = "EBUSY"
    elif isinstance(error, OSError) and code not in _CAUSES:
        code = errno.errorcode.get(error.errno or 0, code)
    return _CAUSES.get(code) or Text("an unexpected fault, {code}", code=code)

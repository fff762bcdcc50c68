from ..limits import *  # noqa: F403

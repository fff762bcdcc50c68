"""Every place where Class24 reaches into a library. pyproject.toml bounds the versions that these know."""

"""The manual. It is installed with the package, since Help shows it."""

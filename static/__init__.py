"""What browsers load: scripts, styles and vendored libraries."""

"""Page shells and printable pages."""

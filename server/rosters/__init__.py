"""Class lists as teachers keep them."""

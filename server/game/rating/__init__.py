"""One scale for pupils and hands, the rule that moves a pupil along it, and the choice of their next hand."""

"""What a class remembers beside its pupils."""

from sqlalchemy import String

from .schema import numbered, part_of, required

# A pupil's name before a rename or a merge, so that an old list does not add them again.
former_names = numbered("former_names", part_of("pupil_id", "pupils.id"), required("name", String(80)))

# The order of a class's teams, which must not change when a pupil moves: it gives each team its symbol.
team_orders = numbered("team_orders", part_of("class_id", "classes.id"), required("name", String(30)))

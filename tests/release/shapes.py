"""Comparing JSON with what a release gave, so that additions pass and losses do not."""

_KINDS = {dict: "object", list: "list", str: "text", bool: "flag", int: "number", float: "number"}
_GAPS = "values"  # of a sentence to translate, which follow its wording


def shape(value, path=""):
    """Every field, as `deal.cards[].rank`, and the kind of each that is not null, as `deal:object`."""
    found = {path}
    if value is not None:
        found.add(f"{path}:{_KINDS[type(value)]}")
    if isinstance(value, list):
        found.update(*(shape(item, f"{path}[]") for item in value))
    elif isinstance(value, dict) and not path.endswith(f".{_GAPS}"):
        # A key that is no word is data, such as a team's id.
        found.update(*(shape(v, f"{path}.{k if k.isidentifier() else '*'}") for k, v in value.items()))
    return found


def lost_fields(released, now):
    """The fields that are gone from objects that are still there. A null or an empty list loses none."""
    gone = (field for field in set(released) - now if field.rpartition(".")[2].isidentifier())
    return sorted(field for field in gone if f"{field.rpartition('.')[0]}:object" in now)


def like(recorded, reply):
    """The reply without the fields that have been added since."""
    if isinstance(recorded, dict) and isinstance(reply, dict):
        return {key: like(value, reply[key]) for key, value in recorded.items() if key in reply}
    if isinstance(recorded, list) and isinstance(reply, list) and len(recorded) == len(reply):
        return list(map(like, recorded, reply))
    return reply

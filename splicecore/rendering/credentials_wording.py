"""The rows on Content Credentials and the history in them."""

from splicecore.messages import Message, say
from splicecore.provenance import wording
from splicecore.provenance.credentials import Credentials
from splicecore.provenance.discretion import is_product_name
from splicecore.provenance.history import MAX_STEPS, Step, ingredients
from splicecore.provenance.manifests import Action
from splicecore.provenance.trust import trust_lists
from splicecore.rendering.facts_wording import private, product

_MOST_ACTIONS = 40


def rows(credentials: Credentials, with_location: bool) -> list[tuple[str, str]]:
    """Labels and plain-text values, for a page or a report."""
    values = {"status": str(wording.status(credentials))}
    if manifest := credentials.manifest:
        lists, not_stated = trust_lists(), say("credentials-not-stated")
        time = _time(manifest.signed_at) or Message("credentials-unknown-date")
        is_named = with_location or credentials.status == "trusted"
        values |= {
            "signer": private(manifest.signer, is_named) or not_stated,
            "check": _signer_check(credentials),
            "stamp": say("credentials-stamp", stamp=credentials.stamp, time=time),
            "tool": product(manifest.tool, with_location) or not_stated,
            "lists": say("credentials-lists", bundled=lists.bundled, day=lists.day.isoformat()),
        }
    return _labelled(values)


def step_title(step: Step, with_location: bool) -> str:
    if not step.ingredient:
        return say("credentials-this-file")
    if not with_location:
        return say("credentials-ingredient")
    return step.ingredient.title or say("credentials-untitled")


def step_rows(step: Step, with_location: bool) -> list[tuple[str, str]]:
    """What the credentials record of one file in the history."""
    values: dict[str, str] = {}
    if (ingredient := step.ingredient) and step.used_in:
        values |= {
            "role": say(
                "credentials-role", relationship=ingredient.relationship, number=step.used_in
            ),
            "standing": str(wording.ingredient_status(step.standing)),
        }
    if manifest := step.manifest:
        actions = list(dict.fromkeys(_action(each, with_location) for each in manifest.actions))
        if (more := len(actions) - _MOST_ACTIONS) > 0:
            actions[_MOST_ACTIONS:] = [say("credentials-more-actions", count=more)]
        values["step_tool"] = product(manifest.tool, with_location)
        values["actions"] = "; ".join(actions) or say("credentials-no-actions")
        if ingredient:
            is_named = with_location or step.standing.status == "trusted"
            values["step_signer"] = private(manifest.signer, is_named)
            values["time"] = _time(manifest.signed_at)
    return _labelled(values)


def steps_left_out(credentials: Credentials) -> str:
    count = 1 + len(ingredients(credentials.manifest))
    return say("credentials-steps-left-out", shown=MAX_STEPS, count=count) * (count > MAX_STEPS)


def _labelled(values: dict[str, str]) -> list[tuple[str, str]]:
    return [(say(f"credentials-row-{name}"), value) for name, value in values.items() if value]


def _signer_check(credentials: Credentials) -> str:
    if credentials.status == "trusted":
        return say("credentials-check-trusted")
    if credentials.status != "valid":
        return say("credentials-check-none")
    return say("credentials-check-in-part" if credentials.listed else "credentials-check-unlisted")


def _time(stamp: str) -> str:
    return stamp.replace("T", " ").replace("+00:00", " UTC")


def _action(action: Action, with_location: bool) -> str:
    name = say("credentials-action", name=product(action.name.removeprefix("c2pa."), with_location))
    source, tool = (
        text if with_location or is_product_name(text) else ""
        for text in (action.source_type.rpartition("/")[2], action.tool)
    )
    notes = (say("credentials-source", name=source), tool, action.description * with_location)
    if not any(notes):
        return name
    return say("credentials-action-with-notes", action=name, notes=", ".join(filter(None, notes)))

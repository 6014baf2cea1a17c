"""Would Discord accept this request? Its documented limits, and its OpenAPI file if given."""

import functools
import json
import os
import re
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

MESSAGE, UPDATE, SUGGESTIONS, MODAL = 4, 7, 8, 9
COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 3, 4, 5
_CALLBACK_SCHEMAS = {
    4: "CreateMessageInteraction",
    5: "CreateMessageInteraction",
    6: "UpdateMessageInteraction",
    7: "UpdateMessageInteraction",
    8: "ApplicationCommandAutocomplete",
    9: "ModalInteraction",
}


def violations(method, path, body, interaction_type=None):
    found = [*_limits(path, body, interaction_type), *_against_openapi(method, path, body)]
    return [f"{method} {path}: {problem}" for problem in found]


def _length(text):
    return len((text or "").encode("utf-16-le")) // 2


def _over(node, **limits):
    for field, most in limits.items():
        value = node.get(field)
        if (_length(value) if isinstance(value, str) else len(value or ())) > most:
            yield f"{field} is longer than {most}"


def _nodes(tree):
    for node in tree if isinstance(tree, list) else [tree] if tree else []:
        yield node
        for branch in ("components", "component", "options", "choices"):
            yield from _nodes(node.get(branch))


def _limits(path, body, interaction_type):
    if isinstance(body, list):
        yield from _commands(body)
    elif body and path.endswith("/callback"):
        kind, data = body["type"], body.get("data") or {}
        if interaction_type and (kind == SUGGESTIONS) != (interaction_type == AUTOCOMPLETE):
            yield "suggestions answer autocomplete, and nothing else does"
        if kind == MODAL and interaction_type == MODAL_SUBMIT:
            yield "a modal answers a modal"
        if kind == SUGGESTIONS:
            yield from _over(data, choices=25)
            for choice in data["choices"]:
                yield from _over(choice, name=100, value=100)
        elif kind == MODAL:
            yield from _over(data, title=45, custom_id=100, components=5)
            for node in _nodes(data["components"]):
                yield from _over(node, label=45, placeholder=100)
        elif kind in (MESSAGE, UPDATE):
            yield from message_violations(data)
    elif body and ("/messages" in path or path.startswith("/webhooks")):
        yield from message_violations(body)


def message_violations(data):
    yield from _over(data, content=2000, embeds=10, components=5)
    mentions = data.get("allowed_mentions")
    if mentions is None or mentions.get("parse") or mentions.get("roles"):
        yield "mentions are not restricted to listed users"
    yield from _over(mentions or {}, users=100)
    total = 0
    for embed in data.get("embeds") or ():
        footer = embed.get("footer", {})
        yield from _over(embed, title=256, description=4096, fields=25)
        yield from _over(footer, text=2048)
        size = sum(map(_length, (embed.get("title"), embed.get("description"), footer.get("text"))))
        total += size
        if not size:
            yield "an embed is empty"
    if total > 6000:
        yield "embeds are longer than 6000"
    ids = []
    for row in data.get("components") or ():
        yield from _over(row, components=5)
        for control in row["components"]:
            ids.append(control["custom_id"])
            yield from _over(control, custom_id=100, label=80, options=25, placeholder=150)
            if control.get("emoji"):
                yield "a button has an emoji, which nothing here can check"
            values = [option["value"] for option in control.get("options", ())]
            if len(set(values)) < len(values):
                yield "a menu repeats a value"
            for option in control.get("options", ()):
                yield from _over(option, label=100, value=100, description=100)
    if len(set(ids)) < len(ids):
        yield "a custom_id is repeated"
    for attachment in data.get("attachments") or ():
        yield from _over(attachment, description=1024)


def _commands(commands):
    if len(commands) > 100:
        yield "more than 100 commands"
    for command in commands:
        nodes = list(_nodes(command))
        texts = (str(n.get(k, "")) for n in nodes for k in ("name", "description", "value"))
        if sum(map(len, texts)) > 8000:
            yield f"{command['name']} is longer than 8000"
        for node in nodes:
            yield from _over(node, description=100, options=25, choices=25)
            if node.get("description", "").endswith("…"):
                yield f"{node['name']}'s description is missing, or discord.py cut it short"
            required = [bool(option.get("required")) for option in node.get("options") or ()]
            if required != sorted(required, reverse=True):
                yield f"{node['name']} has a required option after an optional one"
            if node.get("autocomplete") and node.get("choices"):
                yield f"{node['name']} has both autocomplete and choices"


@functools.cache
def _spec():
    file = os.environ.get("DISCORD_OPENAPI")
    return json.loads(Path(file).read_bytes()) if file else None


@functools.cache
def _routes():
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+}", "[^/]+", each)), each) for each in templates]


@functools.cache
def _errors(schema, body):
    validator = Draft202012Validator(json.loads(schema) | {"components": _spec()["components"]})
    errors = (best_match([error]) for error in validator.iter_errors(json.loads(body)))
    return [f"{error.json_path}: {error.message[-120:]}" for error in errors]


def _against_openapi(method, path, body):
    if _spec() is None:
        return []
    operations = (_spec()["paths"][t] for pattern, t in _routes() if pattern.fullmatch(path))
    operation = next((each[method.lower()] for each in operations if method.lower() in each), None)
    if operation is None:
        return ["no such operation"]
    content = operation.get("requestBody", {}).get("content", {})
    if body is None or "application/json" not in content:
        return []
    schema = content["application/json"]["schema"]
    if path.endswith("/callback"):
        schema = {"$ref": f"#/components/schemas/{_CALLBACK_SCHEMAS[body['type']]}CallbackRequest"}
    return _errors(json.dumps(schema), json.dumps(_snowflakes_as_text(body)))


def _snowflakes_as_text(value, key=None):
    """discord.py sends some ids as numbers. Discord takes them, though its file says string."""
    if isinstance(value, dict):
        return {name: _snowflakes_as_text(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_snowflakes_as_text(each, key) for each in value]
    return str(value) if key in ("id", "users") and type(value) is int else value

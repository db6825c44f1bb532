"""The JSON Schema that editors complete scenarios from. Run as a module, this prints it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from strada.scenario.schema import ScenarioFile


class _ForEditors(GenerateJsonSchema):
    """Leaves out the titles and nulls, which would only clutter an editor's hints."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def json_schema() -> dict[str, Any]:
    schema = ScenarioFile.model_json_schema(schema_generator=_ForEditors)
    parts = schema["$defs"]
    for name, key in (
        ("Road", "along"),
        ("Crossing", "at"),
        ("Order", "posture"),
        ("Step", "posture"),
        ("Until", "time"),
    ):
        parts[name] = {"anyOf": [parts[name]["properties"][key], parts[name]]}
    parts["Arrival"] = {"anyOf": [parts["Arrival"]["properties"]["earliest"], parts["Arrival"]]}
    return {"$schema": _ForEditors.schema_dialect, **schema, "title": "Strada scenario"}


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))

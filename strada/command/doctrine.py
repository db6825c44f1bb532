"""The built-in commanders: which method gives the orders, and in what temperament."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from strada.errors import StradaError
from strada.rules.records import Records
from strada.rules.rulebook import as_records

IDLE, RANDOM, RUSH, SCRIPT = range(4)
_PLAIN_METHODS = {"idle": IDLE, "random": RANDOM, "rush": RUSH}


@dataclass(frozen=True, eq=False)
class Doctrine:
    name: str
    settings: Records  # one record


@cache
def doctrine(name: str) -> Doctrine:
    styles = YAML(typ="safe").load(Path(__file__).with_name("doctrines.yaml"))
    if name not in styles and name not in _PLAIN_METHODS:
        known = ", ".join([*_PLAIN_METHODS, *styles])
        raise StradaError(f"There is no built-in commander '{name}'. Use one of: {known}.")
    settings = {"method": _PLAIN_METHODS.get(name, SCRIPT)} | styles["scripted"]
    return Doctrine(name, as_records([settings | styles.get(name, {})], list(settings)))

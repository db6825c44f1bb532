"""The built-in commanders: which method gives the orders, and in what temperament."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from strada.errors import StradaError
from strada.rules.records import Records
from strada.rules.rulebook import as_records

IDLE, RANDOM, RUSH, SCRIPT, RELAY = range(5)
_PLAIN_METHODS = {"idle": IDLE, "random": RANDOM, "rush": RUSH, "relay": RELAY}


@dataclass(frozen=True, eq=False)
class Doctrine:
    name: str
    settings: Records  # under classic rules, and under those whose script is a general


@cache
def doctrine(name: str) -> Doctrine:
    styles = YAML(typ="safe").load(Path(__file__).with_name("doctrines.yaml"))
    if name not in styles and name not in _PLAIN_METHODS:
        known = ", ".join([*_PLAIN_METHODS, *styles])
        raise StradaError(f"There is no built-in commander '{name}'. Use one of: {known}.")
    own = styles.get(name, {})
    classic = {"method": _PLAIN_METHODS.get(name, SCRIPT)} | styles["scripted"]
    general = classic | classic.pop("general")
    rows = [general | classic | own, general | own | own.get("general", {})]
    return Doctrine(name, as_records(rows, sorted(general.keys() - {"general"})))

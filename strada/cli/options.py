"""Arguments that several commands share."""

from typing import Annotated

import typer

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A YAML file, or a shipped name such as borodino.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
SeedOption = Annotated[
    int, typer.Option(min=0, metavar="N", help="The same seed gives the same result.")
]
AddressOption = Annotated[
    str | None, typer.Option(metavar="A", help="Spread the work over the Ray cluster there.")
]
PortOption = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Only print the address.")]

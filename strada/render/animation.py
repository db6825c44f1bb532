"""A battle as a GIF, one frame a turn."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageColor

from strada.battle.events import Event
from strada.battle.position import Position
from strada.render import palette
from strada.render.battle import battle_image
from strada.resources import write_atomically
from strada.scenario.model import Scenario

_FRAME_MS, _PAUSE_MS = 800, 3000
# Small marks would lose their colours to the broad tints of the map.
_KEPT_EXACT = (
    *palette.SIDE_FILLS,
    *palette.SIDE_MARKS,
    *palette.SIDE_INKS,
    *palette.SIDE_TINTS,
    *(palette.PAPER, palette.FIRE, palette.GOLD, palette.WARNING),
    *(palette.WATER, palette.SHORE, palette.ROOF),
)


def save_gif(
    scenario: Scenario, moments: Sequence[tuple[Position, Sequence[Event]]], path: Path
) -> None:
    # With one palette and no dither the map's pixels never change, so they are stored once.
    colours = _shared_palette(battle_image(scenario, *moments[len(moments) // 2]))
    first, *rest = (
        battle_image(scenario, *moment).quantize(palette=colours, dither=Image.Dither.NONE)
        for moment in moments
    )
    file, durations = io.BytesIO(), [_FRAME_MS] * len(rest) + [_PAUSE_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    write_atomically(path, file.getvalue())


def _shared_palette(sample: Image.Image) -> Image.Image:
    # One entry is left free, for GIF to mark the pixels that did not change.
    count = 255 - len(_KEPT_EXACT)
    half = sample.resize((sample.width // 2, sample.height // 2), Image.Resampling.NEAREST)
    fitted = half.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=2000)
    exact = [channel for colour in _KEPT_EXACT for channel in ImageColor.getrgb(colour)]
    fitted.putpalette([*exact, *(fitted.getpalette() or [])[: 3 * count]])
    return fitted

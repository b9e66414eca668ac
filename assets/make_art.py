"""Renders assets/art from Noto Emoji. Needs rsvg-convert and ImageMagick.

Usage:
    npm pack @iconify-json/noto && tar xzf iconify-json-noto-*.tgz
    python3 assets/make_art.py package/icons.json
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

ART: Path = Path(__file__).parent / "art"
SIZE: int = 192
# Our name for each picture, and Noto's.
ANIMALS: dict[str, str] = {
    "elephant": "elephant",
    "lion": "lion",
    "tiger": "tiger-face",
    "leopard": "leopard",
    "wolf": "wolf",
    "dog": "dog-face",
    "cat": "cat-face",
    "rat": "mouse-face",
    "fox": "fox",
    "rhino": "rhinoceros",
    "ox": "ox",
}
# How many entries of the pictures' palette are chosen to suit the animals.
COLOURS: int = 44


class Icon(TypedDict):
    """The part of an Iconify entry that is used: the SVG inside the root element."""

    body: str


def main(icons_file: str) -> None:
    icons: dict[str, Icon] = json.loads(Path(icons_file).read_text())["icons"]
    files: list[Path] = []
    for ours, theirs in ANIMALS.items():
        body = icons[theirs]["body"]
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'
        files.append(ART / f"{ours}.png")
        subprocess.run(
            ["rsvg-convert", "-w", str(SIZE), "-o", files[-1]], input=svg.encode(), check=True
        )
    flatten = ["+append", "-background", "white", "-alpha", "remove", "-alpha", "off"]
    choose = ["+dither", "-colors", str(COLOURS), "-unique-colors", "-strip"]
    subprocess.run(
        ["convert", *files, *flatten, *choose, f"PNG24:{ART / 'colours.png'}"], check=True
    )


if __name__ == "__main__":
    main(sys.argv[1])

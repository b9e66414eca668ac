"""Subsets assets/fonts/CunkouKai.ttf from LXGW WenKai Bold. Needs fontTools.

Usage:
    python3 assets/make_font.py /usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS: Path = Path(__file__).parent
# Latin with Vietnamese, Greek, Cyrillic, punctuation, arrows, kana and full-width forms.
BLOCKS: list[tuple[int, int]] = [
    (0x20, 0x7E),
    (0xA1, 0x24F),
    (0x391, 0x3CE),
    (0x400, 0x491),
    (0x1E00, 0x1EFF),
    (0x2010, 0x2027),
    (0x2190, 0x2199),
    (0x2212, 0x2212),
    (0x3001, 0x301F),
    (0x3041, 0x30FF),
    (0xFF01, 0xFF5E),
]
# The common characters of each script, as the lead bytes of its national encoding.
COMMON: dict[str, range] = {
    "gb2312": range(0xB0, 0xF8),
    "big5": range(0xA4, 0xC7),
    "euc_kr": range(0xB0, 0xC9),
}
# These would read as a missing character, or draw nothing.
UNWANTED: set[int] = {0xAD, 0x3099, 0x309A}
# The licence reserves the font's own names for the unmodified font.
NAMES: dict[int, str] = {
    1: "Cunkou Kai",
    2: "Bold",
    3: "CunkouKai-Bold",
    4: "Cunkou Kai Bold",
    6: "CunkouKai-Bold",
}


def wanted() -> set[int]:
    points = {point for first, last in BLOCKS for point in range(first, last + 1)}
    for encoding, leads in COMMON.items():
        for lead in leads:
            for trail in range(0x40, 0xFF):
                points.update(map(ord, bytes([lead, trail]).decode(encoding, "ignore")))
    points.update(map(ord, "★☆♥♡♪✓"))
    return points - UNWANTED - {0x7F}


def main(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=[], name_IDs=[0, 13, 14], notdef_outline=False
    )
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted())
    subsetter.subset(font)
    for name_id, name in NAMES.items():
        font["name"].setName(name, name_id, 3, 1, 0x409)
    font.save(ASSETS / "fonts" / "CunkouKai.ttf")


if __name__ == "__main__":
    main(sys.argv[1])

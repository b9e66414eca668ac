"""Makes the fallback fonts in assets/fonts/ from Debian's Noto fonts. Needs fontTools.

Usage:
    apt-get install fonts-noto-core fonts-noto-cjk
    python3 assets/make_font.py /usr/share/fonts
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS: Path = Path(__file__).parent / "fonts"
# Each is kept whole, but for its hinting. `src/picture/paint/text/fonts.rs` lists them too.
NOTO: list[str] = [
    "Sans",
    "SansArabic",
    "SansArmenian",
    "SansBengali",
    "SansCanadianAboriginal",
    "SansCherokee",
    "SansDevanagari",
    "SansEthiopic",
    "SansGeorgian",
    "SansGujarati",
    "SansGurmukhi",
    "SansHebrew",
    "SansJavanese",
    "SansKannada",
    "SansKhmer",
    "SansLao",
    "SansMalayalam",
    "SansMath",
    "SansMyanmar",
    "SansSinhala",
    "SansSymbols",
    "SansSymbols2",
    "SansTamil",
    "SansTelugu",
    "SansThai",
    "SansYi",
    "SerifTibetan",
]
HONG_KONG_FACE: int = 4
# Rare Chinese characters, Korean, the rest of Bopomofo, and the signs that faces are typed with.
CJK_BLOCKS: list[range] = [
    range(0x3400, 0x4DC0),
    range(0x20000, 0x31400),
    range(0xAC00, 0xD7A4),
    range(0x3131, 0x318F),
    range(0x31A0, 0x31C0),
    range(0x2500, 0x2600),
    range(0x3000, 0x3040),
    range(0xFE30, 0xFE70),
]
# Drawn as plain letters instead, which are easier to read.
STYLED_LETTERS: range = range(0x1D400, 0x1D800)


def save_subset(font: TTFont, points: Iterable[int], features: list[str], name: str) -> None:
    options = subset.Options(hinting=False, layout_features=features, name_IDs=["*"])
    options.drop_tables += ["MATH", "vhea", "vmtx", "VORG"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=points)
    subsetter.subset(font)
    font.save(FONTS / name)


def main(folder: Path) -> None:
    for family in NOTO:
        name = f"Noto{family}-Regular.ttf"
        font = TTFont(folder / "truetype" / "noto" / name, recalcTimestamp=False)
        save_subset(font, set(font.getBestCmap() or {}).difference(STYLED_LETTERS), ["*"], name)

    drawn = TTFont(FONTS / "LXGWWenKai-Bold.ttf").getBestCmap() or {}
    missing = {point for block in CJK_BLOCKS for point in block}.difference(drawn)
    collection = folder / "opentype" / "noto" / "NotoSansCJK-Regular.ttc"
    font = TTFont(collection, fontNumber=HONG_KONG_FACE, recalcTimestamp=False)
    save_subset(font, missing, [], "NotoSansCJKhk-Subset.otf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

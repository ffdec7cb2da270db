"""Draws the icons that browsers and home screens ask for, from `buoy.svg`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.sitting import chromium

PUBLIC = Path(__file__).parent.parent / "web" / "public"
SIDE = 1024
SEA = "#1b6f7d"


def buoy() -> Image.Image:
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE})
        page.goto((PUBLIC / "buoy.svg").as_uri())
        return Image.open(BytesIO(page.screenshot(omit_background=True)))


def on_the_sea(picture: Image.Image, side: int) -> Image.Image:
    """A home screen cuts the corners off, and shows black through anything transparent."""
    margin = SIDE // 6
    icon = Image.new("RGB", (SIDE + 2 * margin,) * 2, SEA)
    icon.paste(picture, (margin, margin), picture)
    return icon.resize((side, side), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    picture = buoy()
    picture.save(PUBLIC / "favicon.ico", sizes=[(32, 32)])
    on_the_sea(picture, 180).save(PUBLIC / "apple-touch-icon.png", optimize=True)
    for side in (192, 512):
        on_the_sea(picture, side).save(PUBLIC.with_name("site") / f"icon-{side}.png", optimize=True)

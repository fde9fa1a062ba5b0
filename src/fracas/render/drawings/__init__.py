"""Makes pictures of our own SVG drawings. It is never given a user's file."""

from pathlib import Path

SCENERY = Path(__file__).with_name("scenery.svg")
_PAGE = b"""#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), width: int(sys.inputs.width) * 1pt)"""


def drawn(drawing: Path, width: int) -> bytes:
    """Return a PNG of a drawing, this many pixels wide. It may use all that scenery.svg defines."""
    import typst

    svg = drawing.read_text("utf-8").replace("</svg>", SCENERY.read_text("utf-8") + "</svg>")
    inputs = {"svg": svg, "width": str(width)}
    png = typst.compile(_PAGE, format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True)
    assert isinstance(png, bytes)
    return png

"""Pictures, and the answers that draw themselves."""

from typing import Literal, TypedDict, Unpack

from . import _native
from ._options import Path, require

Format = Literal["svg", "png", "pdf", "tikz"]

# A larger picture would slow a notebook down, so text is shown in its place.
MOST_SHOWN_BYTES = 2_000_000


class Look(TypedDict, total=False):
    """The keywords that finish a picture."""

    title: str | None
    legend: Literal["below", "right", "none"]
    columns: int | None
    number_columns: bool


class Drawable:
    """Something that shows as a picture in Jupyter, and can be saved as one."""

    def picture(self) -> "Picture":
        """The picture of this."""
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        try:
            svg = self.picture().to_bytes("svg")
        except ValueError:
            return None
        return svg.decode() if len(svg) <= MOST_SHOWN_BYTES else None


class Picture(Drawable):
    """A picture, from `draw` or from the method `picture` of a graph or an answer."""

    def __init__(self, figure: _native.Figure) -> None:
        self._figure = figure

    def picture(self) -> "Picture":
        """The picture itself."""
        return self

    def __getstate__(self) -> None:
        raise TypeError("a picture cannot be pickled; keep its `to_bytes()`")

    def __copy__(self) -> "Picture":
        return self

    def __deepcopy__(self, memo: object) -> "Picture":
        return self

    def save(
        self, path: Path, format: Format | None = None, **look: Unpack[Look]
    ) -> None:
        """Write a file, whose extension picks the format: .svg, .png, .pdf, or .tex for TikZ.

        `title` replaces the caption, `legend` is "below", "right" or "none", and `columns` is the
        number of boards in each row of a gallery. `number_columns` labels the columns 1, 2, 3.
        """
        require(look, Look.__optional_keys__)
        self._figure.write(path, format, **look)

    def to_bytes(self, format: Format = "svg", **look: Unpack[Look]) -> bytes:
        """What `save` would write."""
        require(look, Look.__optional_keys__)
        return self._figure.write(None, format, **look)

"""A drawing as its tags, and what turns one drawing into the next."""

from fracas.render.text import printable

Changes = list[str | list[int]]  # each a new tag, or the start and end of a stretch of old ones
TELLING = 16  # a shorter tag is too common to say where a stretch begins


def tags_of(html: str) -> list[str]:
    """Each with the text after it. All text is escaped, so a `<` always begins a tag."""
    return html.split("<")[1:]


def changes(old: list[str], new: list[str]) -> Changes:
    places = dict(zip(old, range(len(old)), strict=True))
    found: Changes = []
    stretch: list[int] = []
    at = 0  # the old tag that would come next if nothing had moved
    for tag in new:
        if at >= len(old) or old[at] != tag:
            stretch = []
            if len(tag) < TELLING or tag not in places:
                found.append(printable(tag))
                at += 1
                continue
            at = places[tag]
        if not stretch:
            found.append(stretch := [at, at])
        stretch[1] = at = at + 1
    return found

"""The line in the GM's top bar that says why forecasts are slower than they could be."""

import htpy as h

from fracas.web.jobs.compiled_build import BuildStatus, build_status, is_first_report

# A heading, and the rest, which is left out where the bar is crowded.
MESSAGES: dict[BuildStatus, tuple[str, str]] = {
    "compiling": ("Speeding up forecasts…", "This takes a few minutes. You can play meanwhile."),
    "no-compiler": ("Slower forecasts", "This computer has no C compiler. Everything still works."),
    "failed": ("Slower forecasts", "Everything still works. To find out why, run ./run --build"),
}


class BuildNotice:
    """One page's notice. Every page shows a compile under way; only the first shows a problem."""

    def __init__(self) -> None:
        self._status: BuildStatus | None = None
        self._message: tuple[str, str] | None = None

    def refresh(self) -> bool:
        """Catch up with the build, and return whether the notice has changed."""
        if (status := build_status()) == self._status:
            return False
        self._status, self._message = status, None
        if status and (status == "compiling" or is_first_report(status)):
            self._message = MESSAGES[status]
        return True

    def render(self) -> h.Node:
        if not self._message:
            return None
        heading, detail = self._message
        return h.p(".build-notice", role="status", title=detail)[h.b[heading], " ", h.span[detail]]

"""The line in the GM's top bar that says why forecasts are slower than they could be."""

import htpy as h

from fracas.web.jobs.compiled_build import BuildStatus, build_status, is_first_report

MESSAGES: dict[BuildStatus, str] = {
    "compiling": "Forecasts will be faster in a few minutes. You can play meanwhile.",
    "no-compiler": "Everything works, but forecasts are slow: this computer has no C compiler.",
    "failed": "Everything works, but forecasts are slow. To see why, use ./run --build",
}


class BuildNotice:
    """One page's notice. Every page shows a compile under way; only the first shows a problem."""

    def __init__(self) -> None:
        self._status: BuildStatus | None = None
        self._message = ""

    def refresh(self) -> bool:
        """Catch up with the build, and return whether the notice has changed."""
        if (status := build_status()) == self._status:
            return False
        self._status, self._message = status, ""
        if status and (status == "compiling" or is_first_report(status)):
            self._message = MESSAGES[status]
        return True

    def render(self) -> h.Node:
        message = self._message
        return h.p(".build-notice", role="status", title=message)[message] if message else None

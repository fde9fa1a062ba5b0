"""Compiles the engine and each game's combat with mypyc: all of them, or none.

FRACAS_COMPILE=no skips compiling, and FRACAS_COMPILE=required turns a failure into an error.
"""

import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MODE = os.environ.get("FRACAS_COMPILE", "")
SOURCES = [
    path.as_posix()
    for pattern in ("engine/**/*.py", "games/*/combat/**/*.py")
    for path in sorted(Path("src/fracas").glob(pattern))
    if path.name != "__init__.py"
]
# Our dependencies are not there at build time, so mypy must look no further than these files.
MYPY_OPTIONS = ["--config-file=", "--follow-imports=skip", "--cache-dir=" + os.devnull]
# Rules are many small functions, which mypyc's error handling makes look too large to inline.
INLINING = ["--param=max-inline-insns-auto=260", "--param=inline-unit-growth=200", "-fno-plt"]
# In a file of this size, looking for it is a third of gcc's time.
NO_INDENTATION_CHECK = "-Wno-misleading-indentation"
# Over half of the C that mypyc writes is seldom run: paths that raise an error, each module's top
# level, and the wrappers by which Python calls a function. gcc and clang must be told so.
COLD_ERRORS = '#include "CPy.h"\n' + "".join(
    f"CPy_COLD __typeof__({name}) {name};\n"
    for name in ("CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeErrorTraceback")
)
# A game's fighter is often checked to be a `Combatant`, which is at most two classes above its own.
QUICK_TYPE_CHECK = """
static inline int has_type(PyTypeObject *own, PyTypeObject *wanted) {
    PyTypeObject *base = own->tp_base;
    return own == wanted || base == wanted || likely(base != NULL && base->tp_base == wanted)
        || PyType_IsSubtype(own, wanted);
}
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) has_type(Py_TYPE(object), wanted)
"""
WRAPPER = re.compile(r"^(?=PyObject \*CPyPy_\w+\(.*\{$)", re.MULTILINE)
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+__top_level__\(void\) \{$)", re.MULTILINE)


def tune(source: Path) -> None:
    """Shorten type checks, and keep the compiler's time and its inlining away from cold code."""
    text = WRAPPER.sub("CPy_COLD ", source.read_text("utf-8"))
    text = TOP_LEVEL.sub('CPy_COLD __attribute__((optimize("O0"))) ', text)
    source.write_text(COLD_ERRORS + QUICK_TYPE_CHECK + text, "utf-8")


class CompileOrFallBack(build_ext):
    """Builds the mypyc extensions, or leaves the package pure Python if that fails."""

    def run(self) -> None:
        if self.editable_mode:
            # In an editable install, stale binaries would hide edits to the source.
            self.extensions = []
            return
        try:
            self._compile()
        except (Exception, SystemExit) as error:
            if MODE == "required":
                raise
            print(f"fracas: cannot compile ({error}); installing interpreted", file=sys.stderr)
            self.extensions = []
            for pattern in ("*.so", "*.pyd"):
                for built in Path(self.build_lib).rglob(pattern):
                    built.unlink()

    def _compile(self) -> None:
        # An empty C file first, so that a missing compiler is noticed before the slow part.
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text(
                "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n"
            )
            self._build([Extension("probe", [str(probe)])], folder)

        from mypyc.build import mypycify

        extensions = mypycify(
            [*MYPY_OPTIONS, *SOURCES],
            opt_level="2",
            debug_level="0",
            group_name="fracas.compiled",
            target_dir=os.path.join(self.build_temp, "mypyc"),
        )
        for extension in extensions:
            # A newer compiler's new warning is no reason to run twenty times slower.
            flags = extension.extra_compile_args
            extension.extra_compile_args = [flag for flag in flags if flag != "-Werror"]
            if "-Werror" in flags:  # gcc or clang
                extension.extra_compile_args += [*INLINING, NO_INDENTATION_CHECK]
                for source in map(Path, extension.sources):
                    if source.name.startswith("__native"):
                        tune(source)
        self._build(extensions, self.build_lib)
        self.extensions = []

    def _build(self, extensions: list[Any], folder: str) -> None:
        """Compile these extensions into `folder`, on every core."""
        self.distribution.ext_modules = extensions
        command = build_ext(self.distribution)
        command.build_lib = folder
        command.parallel = os.cpu_count()
        command.force = True
        command.ensure_finalized()
        command.run()


setup(
    # A placeholder, which marks the wheel as built for one platform. The real list comes later,
    # because mypyc is too slow to run each time that pip asks for metadata.
    ext_modules=[] if MODE == "no" else [Extension("fracas.compiled", [])],
    cmdclass={"build_ext": CompileOrFallBack},
)

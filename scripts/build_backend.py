"""The build backend (PEP 517): setuptools, after fetching the browser's libraries.

Node and mypyc are large downloads, so each is asked for only by a build that will use it.
"""

import os
from typing import Any

from setuptools import build_meta

from scripts import browser_libraries
from scripts.c_compiler import find_compiler

# mypyc comes with mypy. It is pinned because the generated C differs from release to release.
MYPYC_REQUIREMENT = "mypy==2.5.0"

prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable


def get_requires_for_build_sdist(config_settings: object = None) -> list[str]:
    return browser_libraries.build_requirements()


def get_requires_for_build_editable(config_settings: object = None) -> list[str]:
    return browser_libraries.build_requirements()


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    mode = os.environ.get("FRACAS_COMPILE")
    compiles = mode == "required" or (mode != "no" and find_compiler() is not None)
    return browser_libraries.build_requirements() + ([MYPYC_REQUIREMENT] if compiles else [])


def build_sdist(*arguments: Any, **options: Any) -> str:
    browser_libraries.fetch()
    return build_meta.build_sdist(*arguments, **options)


def build_editable(*arguments: Any, **options: Any) -> str:
    browser_libraries.fetch()
    return build_meta.build_editable(*arguments, **options)


def build_wheel(*arguments: Any, **options: Any) -> str:
    browser_libraries.fetch()
    return build_meta.build_wheel(*arguments, **options)

"""The code behind `./run`, `./test` and the package build.

`./run` and `./test` start before any library is installed, so they use only the standard library.
"""

"""The public functions. The command line is built on these, and adds nothing of its own.

Wherever one asks for a file, it takes a path, the name of a sample, or the file's contents as
a dict. Heavy libraries are imported only by the functions that use them.
"""

"""The public functions. The command line is built on these, and adds nothing of its own.

Wherever a function takes a file, it accepts a path, a sample's name, or the file's contents as a
dict. Heavy libraries are imported only by the functions that use them.
"""

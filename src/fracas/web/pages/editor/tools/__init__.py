"""The tools of the editor's map. One is chosen at a time, and takes its clicks, drags and keys."""

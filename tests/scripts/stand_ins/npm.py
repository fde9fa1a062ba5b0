"""Stands in for npm. Each file that it "downloads" holds the text of the lock file."""

import os
import sys
from pathlib import Path

if sys.argv[1] == "--version":
    print(os.environ.get("NPM_VERSION", "11.0.0"))
    sys.exit()
for name in os.environ["NPM_FILES"].split():
    path = Path("node_modules", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(Path("package-lock.json").read_text())
icons = Path("node_modules", os.environ["NPM_ICONS"])
icons.write_text('{"icons": {"rat": {"body": "<path/>"}, "cat": {"body": "<g/>"}}}')

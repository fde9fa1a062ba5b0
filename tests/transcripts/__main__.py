"""`./test --transcripts` writes every transcript again. Read the diff before committing it."""

from tests.transcripts.recording import FOLDER, TRANSCRIPTS, record

for name in TRANSCRIPTS:
    (FOLDER / name).write_text(record(name), encoding="utf-8", newline="\n")

"""Adding a hero from its file, and giving one of the party a changed file."""

from typing import Any

from fracas.engine.events import OVERRIDE
from fracas.kit.camp import versions
from fracas.kit.camp.merging import Merger, changes_in_words
from fracas.kit.camp.scene import Scene, character_data
from fracas.kit.camp.state import Hero
from fracas.kit.camp.versions import Data
from fracas.kit.ids import new_id
from fracas.kit.problems import Findings, IllegalError, Problem


def add_hero(scene: Scene[Any], hero: Hero) -> None:
    hero.id = new_id(character_data(hero.character), scene.camp.used_ids)
    hero.versions, hero.first_version_known = versions.packed([scene.choices(hero)]), True
    scene.camp.used_ids.append(hero.id)
    scene.camp.heroes.append(hero)
    scene.tell("joins", hero)


def versions_of(scene: Scene[Any], hero: Hero) -> list[Data]:
    """List the builds that the hero has had, oldest first. The last is the one that it has now."""
    return [*map(scene.tidied, versions.unpacked(hero.versions)), scene.choices(hero)]


def replace_build(scene: Scene[Any], hero: Hero, character: Data, *, exact: bool) -> None:
    """Give the hero the file's build. Unless `exact`, what play has changed since then stays."""
    before = scene.choices(hero)
    file = scene.choices(scene.newcomer(character)) | {"name": hero.name}
    if exact:
        scene.remember(hero)
        scene.rebuild(hero, file)
    else:
        merged = _with_the_changes_in(file, scene, hero)
        _require_legal(scene, file, merged[-1])
        hero.versions, hero.first_version_known = versions.packed(merged), True
        scene.rebuild(hero, merged[-1])
    after = scene.choices(hero)
    scene.tell(OVERRIDE, hero, "has a new sheet")
    if changed := changes_in_words(scene, before, after):
        scene.tell("sheet changes", hero, "; ".join(changed))
    else:
        scene.tell("sheet unchanged", hero)
    if kept := changes_in_words(scene, file, after):
        scene.tell("kept from play", hero, "; ".join(kept))


def _with_the_changes_in(file: Data, scene: Scene[Any], hero: Hero) -> list[Data]:
    """Every version gets them, so that the next file is compared with this one's changes made."""
    merger = Merger(scene)
    known = [one | {"name": hero.name} for one in versions_of(scene, hero)]
    if not hero.first_version_known:
        known.insert(0, scene.tidied(merger.before_any_gain(file, known[0])))
    source = merger.source_of(file, known)
    if unsaid := {it: known[source][it] for it in scene.kept_if_unsaid if it in known[source]}:
        file = scene.choices(scene.newcomer(unsaid | file))
    return merger.merged_into_each(known[source], file, known, known[source + 1 :])


def _require_legal(scene: Scene[Any], file: Data, merged: Data) -> None:
    scene.game.hero(merged, scene.book, findings := Findings())
    if errors := findings.errors():
        gains = "; ".join(changes_in_words(scene, file, merged))
        lead = (
            f"this file does not fit with what {file['name']} has gained and spent in play "
            f"({gains}); export the hero and change that file, "
            'or say "exact" to take this one as it is'
        )
        raise IllegalError([Problem("error", it) for it in (lead, *(e.message for e in errors))])

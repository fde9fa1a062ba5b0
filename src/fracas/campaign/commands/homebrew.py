"""The commands for a campaign's house rules and its own enemies."""

from dataclasses import replace
from typing import Annotated, Any

from fracas.campaign.commands.context import ASIDE, CampaignCommand, CommandContext
from fracas.campaign.library import house_rules, renames
from fracas.campaign.library.dependents import errors_in, new_errors, require_no_dependents
from fracas.campaign.library.house_rules import ENEMIES, Tables
from fracas.campaign.parsing.references import pick
from fracas.campaign.state import USABLE_AT_ONCE, Enemy, Library, Rename, World
from fracas.common.english import quote, short_list, with_article
from fracas.common.errors import Findings, IllegalError
from fracas.common.ids import new_id
from fracas.common.models import Flag, Name
from fracas.common.names import fold, match
from fracas.files.house_rules import read_house_rules, with_row_changes
from fracas.files.source import ReadContext, Source, open_data_or_sample, open_source
from fracas.gamekit.commands.fields import Hidden, NamesOf
from fracas.gamekit.effects.tables import EFFECTS, SPECIALS
from fracas.gamekit.rulebook.house_rules import merge_row_changes
from fracas.gamekit.rulebook.tables import PROSE, Table

WARNING = "Warning: "


class ClashError(IllegalError):
    """A file has other values for some of the campaign's house rules, which are `named`."""

    named: list[str]


def _enemy_named(library: Library, name: str) -> Enemy | None:
    return library.enemies.get(match(name, library.enemies) or name)


def set_rules(context: CommandContext, tables: Tables, library: Library | None = None) -> None:
    """Make these the campaign's house rules and enemies, if they are sound and nothing is lost.

    The GM is warned of each hero, enemy and encounter that they newly put in the wrong.
    """
    before = replace(context.world, fight_info=None)
    library = library or before.library
    enemies: dict[str, Enemy] = {}
    for name, block in house_rules.in_order(tables.get(ENEMIES, {})).items():
        if old := _enemy_named(library, name):
            enemies[name] = old.but(block=block)
        else:
            taken = [one.id for one in (library.enemies | enemies).values()]
            enemies[name] = Enemy(id=new_id([name, block], taken), block=block, house_rule=True)
    rest = {table: rows for table, rows in tables.items() if table != ENEMIES and rows}
    document = None
    if rest or any(one.house_rule for one in enemies.values()):
        document = (library.house_rules or {"game": before.game.key}) | {"house_rules": rest}
    after = replace(before, library=library.but(house_rules=document, enemies=enemies))
    require_no_dependents(context.world, after)
    known = _read_rules(before).problems()
    reading = _read_rules(after)
    if new := [one for one in reading.problems() if one.severity == "error" and one not in known]:
        raise type(reading.error() or IllegalError(""))(new)
    for error in new_errors(before, after):
        context.say(f"{WARNING}{error}.", ASIDE)
    context.change(library=after.library)


def _read_rules(world: World) -> ReadContext:
    """Read a world's house rules again, to find their problems."""
    source = open_source(house_rules.document(world))
    read_house_rules(source, world.game)
    return ReadContext([source])


def import_rules(
    context: CommandContext, source: Source, *, replacing: bool, prefer: str | None
) -> None:
    """Add a file's house rules to the campaign's.

    Where the two differ, `prefer` says whether the `file` or the `campaign` stands. `replacing`
    prefers the file, and drops what earlier files brought. The rest of what was typed in stays.
    """
    world = replace(context.world, fight_info=None)
    library, book = world.library, world.book
    ours, theirs = house_rules.tables_of(world), house_rules.tidied(source.get("house_rules"), book)
    clashes = house_rules.clashes(ours, theirs, book)
    if clashes and not (replacing or prefer):
        error = ClashError(
            f"the campaign has other house rules for {short_list(clashes)}; "
            'say "prefer file" or "prefer campaign"'
        )
        error.named = clashes
        raise error
    if prefer == "campaign":
        theirs, clashes, replacing = house_rules.agreeing(theirs, ours, book), [], False
    typed = house_rules.without(ours, library.imported, world.game.book)
    tables = house_rules.combined(typed if replacing else ours, theirs, book)
    # What was typed in stays the GM's own, though a file has it too.
    imported = house_rules.without(theirs, typed, world.game.book)
    imported[ENEMIES] = {
        name: block
        for name, block in imported.get(ENEMIES, {}).items()
        if (old := _enemy_named(library, name)) is None or old.house_rule
    }
    imported = imported if replacing else house_rules.combined(library.imported, imported, book)
    heading = {key: it for key, it in source.data.items() if fold(key) != fold("house_rules")}
    set_rules(context, tables, library.but(house_rules=heading, imported=imported))
    _announce(context)
    before, after, filed = map(house_rules.row_names, (ours, tables, theirs))
    for what, names in (
        ("Changed to the file's", clashes),
        ("Removed, since the file no longer has them", [it for it in before if it not in after]),
        ("Not in the file, but still in use", [it for it in after if it not in filed]),
    ):
        if names:
            context.say(f"{what}: {short_list(names)}.", ASIDE)


def drop_house_rules(context: CommandContext) -> None:
    """Remove every house rule, but keep the campaign's own enemies."""
    library = context.world.library
    own = {name: one.block for name, one in library.enemies.items() if not one.house_rule}
    set_rules(context, {ENEMIES: own}, library.but(imported={}))


def drop_enemy(context: CommandContext, name: str) -> None:
    tables = house_rules.tables_of(context.world)
    tables[ENEMIES] = {it: block for it, block in tables[ENEMIES].items() if not match(it, [name])}
    set_rules(context, tables)


class OnHouseRule(CampaignCommand):
    during_pause = True
    table: Name
    name: Name

    def find_table(self, context: CommandContext) -> Table[Any]:
        tables = replace(context.world, fight_info=None).book.tables
        return tables[pick("table", self.table, tables)]

    def change(self, context: CommandContext, cells: dict[str, Any] | None) -> None:
        """Apply these cells to the entry. With None, restore the book's own."""
        table, before = self.find_table(context), house_rules.tables_of(context.world)
        after = with_row_changes({"house_rules": before}, table, self.name, cells)["house_rules"]
        after = house_rules.tidied(after, context.world.game.book)
        if cells is None and after == before:
            raise IllegalError(f"there is no house rule for {quote(self.name)}")
        set_rules(context, after)
        _announce(context)


def _announce(context: CommandContext) -> None:
    context.log_override(
        "new house rules" + ", from the next fight on" * bool(context.world.fight_info)
    )


class SetHouseRule(OnHouseRule):
    """Changes `cells` of one entry of a table, or adds an entry."""

    verb = "house rule"
    cells: dict[str, Any]

    def apply(self, context: CommandContext) -> None:
        if (row := self.find_table(context).find(self.name)) and match("like", self.cells):
            raise IllegalError(f"{row.title} is already in use; give the new one another name")
        self.change(context, open_data_or_sample(self.cells).data)


class DropHouseRule(OnHouseRule):
    """Gives one entry of a table the book's own figures again, or deletes one that was added."""

    verb = "drop house rule"

    def apply(self, context: CommandContext) -> None:
        self.change(context, None)


class AddEnemy(CampaignCommand):
    """Saves a stat block under a name, for encounters and reinforcements.

    Under a name in use it changes those cells. One that is `like` another needs `replace` for that.
    """

    verb, during_pause = "add enemy", True
    name: Name
    block: dict[str, Any]
    replace: Annotated[Flag, Hidden("label")] = False

    def apply(self, context: CommandContext) -> None:
        world = replace(context.world, fight_info=None)
        row, block = (
            world.book.tables[ENEMIES].find(self.name),
            open_data_or_sample(self.block).data,
        )
        name, library = row.title if row else self.name, world.library
        old = _enemy_named(library, name)
        if row and match("like", block) and not self.replace and not (old and old.block == block):
            raise IllegalError(
                f"there is an enemy called {name} already; "
                'give this one another name, or say "replace"'
            )
        if old and not self.replace:
            block = merge_row_changes(old.block, block)
        id = old.id if old else new_id([name, block], [one.id for one in library.enemies.values()])
        filed = library.imported.get(ENEMIES, {})
        filed = {it: cells for it, cells in filed.items() if not match(it, [name])}
        library = library.but(imported=library.imported | {ENEMIES: filed})
        enemies = library.enemies | {
            match(name, library.enemies) or name: Enemy(id=id, block=block)
        }
        library = library.but(enemies=enemies)
        set_rules(context, house_rules.tables_of(replace(world, library=library)), library)
        findings = Findings()
        world.game.enemy(name, replace(context.world, fight_info=None).book, findings)
        findings.raise_errors()
        context.say(f"The enemy {name} is {'changed' if row else 'saved'}.", ASIDE)


def rename_entry(context: CommandContext, table: Table[Any], typed: str, new: str) -> None:
    """Give an entry that the campaign has added a new name, wherever it is named."""
    world, kind = context.world, table.kind
    printed = world.game.book.tables[kind.name]
    if row := printed.find(typed):
        raise IllegalError(f"{row.title} is the game's own {kind.noun}; make a copy of it instead")
    own = [name for name in table.rows if not printed.find(name)]
    old = pick(f"{kind.noun} of the campaign's", typed, own)
    require_unused(world, table, new, old)
    after = renames.renamed(world, Rename(table=kind.name, old=old, new=new))
    if len(errors_in(after)) > len(errors_in(world)):
        raise IllegalError(f"under that name, {new_errors(world, after)[0]}")
    context.world = after
    context.say(f"The {kind.noun} {old} is now called {new}.", ASIDE)


def require_unused(world: World, table: Table[Any], name: str, but: str | None = None) -> None:
    """Raise `IllegalError` if the table, or one that a list mixes with it, has this name.

    A pack mixes the tables of items, and a weapon's `on_hit` mixes effects with specials.
    """
    tables = house_rules.next_rulebook(world).tables
    mixes = (world.game.camp.item_tables, (EFFECTS.name, SPECIALS.name))
    for one in [it for mix in mixes if table.kind.name in mix for it in mix if it in tables]:
        if one != table.kind.name and (row := tables[one].find(name)):
            raise IllegalError(
                f"there is {with_article(tables[one].kind.noun)} called {row.title} already"
            )
    if (row := table.find(name)) and row.title != but:
        raise IllegalError(f"there is {with_article(table.kind.noun)} called {row.title} already")


class RenameEnemy(CampaignCommand):
    """Gives one of the campaign's own enemies a new name. Its encounters are updated."""

    verb, during_pause = "rename stat block", True
    enemy: Annotated[Name, NamesOf.ENEMIES]
    name: Name

    def apply(self, context: CommandContext) -> None:
        enemies = house_rules.next_rulebook(context.world).tables[ENEMIES]
        rename_entry(context, enemies, self.enemy, self.name)


class RenameEntry(OnHouseRule):
    """Gives an entry of the campaign's own a new name. Everything that uses it is updated."""

    verb = "rename entry"
    to: Name

    def apply(self, context: CommandContext) -> None:
        rename_entry(context, self.find_table(context), self.name, self.to)


class SaveEntry(OnHouseRule):
    """Makes `cells` the whole of an entry's house rule, or adds an entry with them.

    With `renaming`, the entry that had that name takes this one first.
    """

    verb = "save entry"
    cells: dict[str, Any]
    renaming: Annotated[Name, Hidden("label")] | None = None

    def apply(self, context: CommandContext) -> None:
        if self.renaming:
            rename_entry(context, self.find_table(context), self.renaming, self.name)
        save_entry(context, self.find_table(context), self.name, self.cells)


class CopyEntry(OnHouseRule):
    """Adds a copy of an entry. Unlike one that is `like` it, it stays as it is if that changes."""

    verb = "copy entry"
    to: Name

    def apply(self, context: CommandContext) -> None:
        table = self.find_table(context)
        require_unused(context.world, table, self.to)
        row = table[pick(table.kind.noun, self.name, table.rows)]
        cells = {key: it for key, it in row.source.items() if key not in PROSE}
        save_entry(
            context, table, self.to, cells | {"summary": row.summary} if row.summary else cells
        )


def save_entry(
    context: CommandContext, table: Table[Any], name: str, cells: dict[str, Any]
) -> None:
    """Make these cells the whole of an entry's house rule."""
    kind, cells = table.kind, open_data_or_sample(cells).data if cells else {}
    name = row.title if (row := table.find(name)) else name
    restored = not cells and context.world.game.book.tables[kind.name].find(name)
    if kind.name == ENEMIES and not restored:
        return AddEnemy(name=name, block=cells, replace=True).apply(context)
    tables = house_rules.tables_of(context.world)
    rows = tables.get(kind.name, {}) | {name: cells}
    if restored:
        del rows[name]
    tables[kind.name] = house_rules.in_order(rows)
    set_rules(context, house_rules.tidied(tables, context.world.game.book))
    waits = context.world.fight_info and (row or kind.name not in USABLE_AT_ONCE)
    from_when = ", from the next fight on" * bool(waits)
    context.say(f"The {kind.noun} {name} is {'changed' if row else 'saved'}{from_when}.", ASIDE)


HOMEBREW_COMMANDS: list[type[CampaignCommand]] = [
    *(SetHouseRule, DropHouseRule, AddEnemy, RenameEnemy),
    *(SaveEntry, CopyEntry, RenameEntry),
]

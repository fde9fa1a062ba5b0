"""Loads the character or enemy that each member of an encounter names."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fracas.common.english import quote
from fracas.common.errors import Findings, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.files.encounter_models import Member
from fracas.files.encounter_party import hero_of_member
from fracas.files.locate import ENDINGS, find_relative, find_sample, not_found_message
from fracas.files.recruit_cache import cached_recruit
from fracas.files.source import ReadContext, Source
from fracas.gamekit.downtime.base import Downtime, check_character
from fracas.gamekit.downtime.state import Hero
from fracas.gamekit.serialize import check_size
from fracas.gamekit.types import Recruit


class MemberLoader:
    """Turns an encounter's members into recruits, opening each character file only once."""

    def __init__(
        self,
        reading: ReadContext,
        source: Source,
        downtime: Downtime[Any],
        party: Sequence[Recruit],
    ) -> None:
        self.reading, self.source, self.downtime = reading, source, downtime
        self.game, self.book = downtime.game, downtime.book
        self.party = {hero.name: hero for hero in party}
        self.from_files: dict[str, Recruit | None] = {}
        self.documents: dict[str, dict[str, Any]] = {}

    def with_file_inlined(self, member: Member) -> Member:
        """Return the member with its character's file name replaced by that file's data."""
        if isinstance(member.character, str) and member.character in self.documents:
            return member.model_copy(update={"character": self.documents[member.character]})
        return member

    def hero_with_state(self, member: Member, recruit: Recruit) -> Hero | None:
        """Make a hero from a character that has a `state`, unless a party hero replaces it."""
        character = member.character
        if not isinstance(character, dict) or not match("state", character):
            return None
        is_party_hero = any(recruit is one for one in self.party.values())
        return None if is_party_hero or self.reading.error() else self.downtime.arrival(character)

    def checked_character(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        recruit = self.game.hero(character, self.book, findings)
        check_character(self.game, character, self.book, findings)
        return recruit

    def recruit(self, member: Member, findings: Findings) -> Recruit | None:
        """Load a member's character or enemy. Report any problem, and return None if it fails."""
        if (member.character is None) == (member.enemy is None):
            if not any(
                error.path[: len(findings.path)] == findings.path for error in findings.errors()
            ):
                findings.unreadable('a member needs either "character" or "enemy"')
            return None
        if self.reading.lenient and (recruit := self.from_cache(member)):
            return recruit
        if member.enemy is not None:
            recruit = self.game.enemy(member.enemy, self.book, findings.at("enemy"))
            if recruit is None and isinstance(member.enemy, str) and find_sample(member.enemy):
                findings.at("enemy").error(f'{quote(member.enemy)} is a sample; use "character:"')
        elif hero := hero_of_member(member.plain(), self.party):
            recruit = self.party[hero]
        elif isinstance(member.character, dict):
            recruit = self.inline_character(member.character, findings.at("character"))
        else:
            if member.character not in self.from_files:
                self.from_files[member.character] = self.from_file(
                    member.character, findings.at("character")
                )
            recruit = self.from_files[member.character]
        if recruit is not None:
            check_size(recruit, findings)
        return recruit

    def from_cache(self, member: Member) -> Recruit | None:
        """Return an enemy, or an inline character, legal or not, unless there is a problem."""
        if member.enemy is not None:
            enemy = cached_recruit(self.game, self.book, "enemy", member.enemy)
            return None if enemy.found else enemy.recruit
        if not isinstance(member.character, dict) or self.is_for_another_game(member.character):
            return None
        if hero_of_member(member.plain(), self.party):
            return None
        return cached_recruit(self.game, self.book, "character", member.character).recruit

    def is_for_another_game(self, character: dict[str, Any]) -> bool:
        named = character.get(match("game", character) or "game")
        return named is not None and not match(str(named), [self.game.key])

    def inline_character(self, character: dict[str, Any], findings: Findings) -> Recruit | None:
        if self.is_for_another_game(character):
            findings.at("game").unreadable(f"this character is not for {self.game.title}")
            return None
        return self.checked_character(character, findings)

    def from_file(self, name: str, findings: Findings) -> Recruit | None:
        """Load the character file or sample that a member names."""
        if self.reading.sealed:
            if (sample := find_sample(name)) is None:
                known = [*self.party, *self.game.samples()]
                findings.unreadable(unknown_name_message("hero or sample", name, known))
                return None
            return self.open_character(name, sample)
        folder = self.source.path.parent if self.source.path else Path()
        path = find_relative(folder, name)
        if path is None and find_sample(name) is None:
            findings.unreadable(not_found_message(name, folder))
            return None
        if path is None and name.lower().endswith(ENDINGS):
            findings.warning(f"{quote(name)} is not beside this file, so the sample is used")
        return self.open_character(name, path or find_sample(name) or name)

    def open_character(self, name: str, path: Path | str) -> Recruit | None:
        try:
            source = self.reading.open(path)
            if source.path and source.path in self.game.samples().values():
                source.name = source.path.stem
            source.expect("character").game(self.game)
        except UnreadableError as error:
            self.reading.failures += error.problems
            return None
        self.documents[name] = source.data
        known = self.party.get(match(str(source.get("name")), self.party) or "")
        return known or self.checked_character(source.data, source.findings)

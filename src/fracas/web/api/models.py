"""The models of the API's requests, and of the replies that only the API has."""

from typing import Any

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from fracas.common.errors import Problem


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewCampaign(Body):
    name: str = Field(min_length=1, max_length=200)
    game: str | None = Field(default=None, description="By default, that of the first thing added.")


class NewName(Body):
    name: str = Field(min_length=1, max_length=200)


class CampaignEntry(BaseModel):
    id: str
    name: str | None = None
    game: str | None = None
    problem: str | None = Field(default=None, description="Why it cannot be opened.")


class Request(Body):
    command: str | dict[str, Any] = Field(
        description="In words, or as `do` and the command's fields. `GET commands` lists them.",
        examples=["attack rat 2", {"do": "attack", "target": "Rat 2"}],
    )
    revision: str | None = Field(
        default=None,
        description="The view's that the command was chosen from. Players must give it.",
    )
    id: str | None = Field(
        default=None,
        max_length=200,
        description="Any text. Sent again with the same one, a command is not carried out again.",
    )


class NewPlayer(Body):
    name: str
    heroes: list[str] = Field(default=[], max_length=100)
    watches: bool | None = Field(
        default=None, description="Whether it is a shared screen. By default, if it has no heroes."
    )


class Addressed(Body):
    to: str | None = Field(default=None, description="GM or a player's name. By default, all.")


class NewTalk(Addressed):
    text: str


class NewRoll(Addressed):
    dice: str = Field(examples=["2d6+1"])


class NewHandout(Addressed):
    title: str
    text: str = ""
    picture: Base64Bytes | None = Field(default=None, description="A PNG, JPEG or WEBP, in base64.")


class Assignment(Body):
    heroes: list[str] = Field(max_length=100, description="All that the player is to have.")
    share: bool = Field(default=False, description="Whether their other players keep them too.")
    watches: bool | None = Field(
        default=None, description="Whether it is a shared screen. By default, as it was."
    )


class Refusal(BaseModel):
    message: str
    problems: list[Problem]

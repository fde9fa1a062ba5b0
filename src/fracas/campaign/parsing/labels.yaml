# What Undo and Redo call each command, by its verb. A game's own are under `labels` in its narration.yaml.
# See labels.py for the form, and for what a command that is not listed is called.

advance: begin or resume the fight
auto: let the autopilot take one action
set hidden: "{hidden:hide|reveal} {who}"
set tactic: "give {who} the {tactic} tactic"
rename: "rename {who} to {name}"
end fight: end the fight
attack: "attack {target}[ with {weapon}]"
move: "move to {to}"
end turn: end the turn
special: "use {special}[ on {target}][ at {at}]"
open door: "open the door[ at {at}]"
shut door: "shut the door[ at {at}]"
improvise: "try to {deed}[, with a test of {skill}][, against {against}]"
engage: "go up to {target}"
set health: "set the health of {who} to {health}"
damage: "deal {amount} damage to {who}[, in the {location}]"
heal: "heal {who} by {amount} points"
set condition: "{on:make|stop} {who}{on:| being} {condition}[ for {duration}]"
place: "put {who} at {at}"
modify: "add {amount} to the next roll of {who}"
change side: "move {who} to the side of {side}"
remove: "remove {who} from the fight"
reinforce: "reinforce {side} with [{count} of ][{enemy}][{character}][ at {at}]"
set initiative: "set the initiative of {who} to {count}"
set terrain: "make {at} {terrain}"
set door: "make the door[ at {at}] {state}"

retire: "retire {who}"
wait: "wait[ for {duration}]"
rest: "rest[ for {duration}]"
test: "roll a test of {skill}[, against {against}]"
set wounds: "set the wounds of {who} to {wounds}"
award: "give an award[ of {xp} XP][ of {advances:advance}][ of {money} in money][ to {who}][, for {reason}]"
pay: "pay {money} in money[ to {target}][, for {reason}]"
find: "give {who} [{count} of ]{item}"
discard: "discard [{count} of ]{item}"
give: "give [{count} of ]{item} to {target}"
loot: "take loot[: {item}]"
leave loot: "leave loot behind[: {item}]"
effect: "give {who} the effect {name}[ for {duration}]"
end effect: "end the effect {name} on {who}"
repair: "repair {item} for {who}"
improve: "improve {name}[ by {ranks:rank}]"
ask: "ask [{who} ]for a test of {skill}"
withdraw request: withdraw a request for a roll

start: "start {encounter}"
finish: finish the fight
abandon: abandon the fight
bring: "bring {hero} into the fight[, at {at}]"
fog: "turn fog of war {on:on|off}"
lift fog: "lift the fog[ from {at}][ to {to}]"
lower fog: "lower the fog[ from {at}][ to {to}]"
explore: go back to exploring
let pass: let the party pass
sneak: "try to sneak[ {side}] past"
autopilot: "turn the autopilot {on:on|off} for {who}"
dice: "use {kind} dice[ for {who}]"
standing: "set the standing answer to {reaction} for {who}: {answer}"
share odds: "{on:share|stop sharing} the odds"
group plays: "forecast for {how} play"
new dice: start a new run of virtual dice
choose game: "choose the game {game}"
import: "import[ {document}]"
forget: "delete {name}"
house rule: "change {name} in the {table} table"
drop house rule: "drop the house rule for {name} in the {table} table"
add enemy: "save the enemy {name}"
rename stat block: "rename the enemy {enemy} to {name}"
save entry: "save {name} in the {table} table"
copy entry: "copy {name} as {to} in the {table} table"
rename entry: "rename {name} to {to} in the {table} table"
change tables: change the tables
note: write a note
erase note: "erase note {number}"
backstory: "change the backstory of {who}"
token: "change the token[ of {who}][ of {enemy}]"

# The words for this game's own events, in the form of render/narration.yaml.

initiative: {text: "{who} rolls Agility for initiative: {roll}.", tone: quiet, veiled: []}
revealed: "{who} is revealed, at {at}."
runs into: "{whom} runs into {who}, who was hiding at {at}."
moves: {text: "{who} moves {amount} feet, to {at}.", amount: open}
steps: "{who} steps to {at}."
defends: "{who} Defends, so attackers have Disadvantage."
reloads: "{who} reloads the {thing}."
swings: {text: "{who} swings on the {thing}: {roll} against {amount}.", amount: open}
fails to swing: {text: "{who}'s {thing} catches nothing to swing from: {roll} against {amount}.", amount: open}
lands: "{who} lands at {at}."
advantage: {text: "{who} has Advantage, as {whom} is {thing}.", tone: quiet}
disadvantage: {text: ["{who} has Disadvantage, as {whom} is {thing}.", "{who} has Disadvantage, being {thing}."], tone: quiet}
cancel out: {text: "Advantage and Disadvantage cancel out.", tone: quiet}
triumph: {text: "{who} rolls a 20: a Triumph!", tone: save}
blunder: {text: "{who} rolls a 1: a Blunder!", tone: harm}
backfires: {text: "{who}'s {thing} backfires, and the blast hurts everyone near.", depth: 3, tone: harm, recap: yes}
harm:
  text: "{who} takes {amount} damage, and has {health} HP left: {roll}."
  veiled: ["{who} takes {amount} damage, and has {health} HP left.", "{who} is hit for {total} damage: {roll}.", "{who} is hurt."]
  amount: own
  depth: 3
  tone: harm
  lane: {sign: "!", means: is hurt}
timed condition: {text: "{who} is {thing} for {amount:round}.", depth: 3, tone: harm, amount: open}
unaffected: {text: "{who} is down, and so is not {thing}.", depth: 3, tone: quiet}
recovers: {text: "{who} is no longer {thing}.", tone: save}
pulls: "{who} tries to pull the weapon out."
pulls free: {text: "{who} tears the weapon out, which opens the wound.", depth: 3}
knocked out: {text: "{who} is Knocked Out, for up to {amount:hour}: {roll}.", depth: 3, tone: down, veiled: "{who} is Knocked Out."}
tends: "{who} tries to revive {whom}."
second wind: "{who} finds a Second Wind."
drinks: {text: ["{who} has {whom} drink the {thing}.", "{who} drinks the {thing}."]}
switches on: "{who} turns on the {thing}."
switches off: "{who} turns off the {thing}."
writes: "{who} writes with the {thing}: {roll}."
crumbles: "The {thing} crumbles away."
beyond healing: {text: "{who} must come round before any healing can work.", depth: 3}

rests: "{who} rests for {amount:hour}."
campfire: "{who} lights a Campfire, which takes {amount:hour}: {roll}."
no campfire: "The Campfire does nothing for {who}, who is Knocked Out or has sat at one too recently."
works: "{who} works on the {thing} for {amount:hour}: {roll}."
ruined: "The {thing} is beyond repair."
eats: "{who} eats the {thing}."
feast: "{who} rolls for the feast: {roll}."
uses: "{who} uses the {thing}"

# What Undo and Redo call this game's commands, in the form of campaign/parsing/labels.yaml.
labels:
  attack: "[step to {step} and ]attack {target}[ with {weapon}]"
  swing: "swing[ to {to}]"
  use: "use {item}[ on {target}]"
  secret: "use {secret}[ on {target}][ at {at}]"
  stand: stand up
  second wind: find a Second Wind
  back off: "back off[ by {distance} feet]"
  new adventure: "start a new adventure[, with an award of {award} XP]"
  improve: "improve the {kind} {name}"
  lodge: "pay for the party's stay: {lodging}[, for {nights:night}]"
  campfire: light a Campfire
  repair: "try to repair {weapon}[ for {owner}]"
  buy: "buy [{count} of ]{item}"
  sell: "sell [{count} of ]{item}"
  craft: "craft [{count} of ]{item}"
  eat: "eat {food}[, with {diners}]"

# The words for this game's own events, in the form of render/narration.yaml.

zero: {text: "The melee begins. This is melee zero, from which Blows are timed.", tone: name}
stalemate: {text: "Nobody has anything left that could wound a foe.", tone: name}
healing stalemate: {text: "Nobody can wound a foe faster than it heals.", tone: name}
round limit: {text: "After {amount} Rounds, neither side can win.", tone: name}
revealed: "{who} is revealed, at {at}."
roll-off: {text: "{who} rolls {amount} for {thing}, to settle ties.", tone: quiet}
assesses:
  text: "{who} takes until subphase {until} to assess the fight: {roll}."
  tone: quiet
  lane: {sign: "?", means: assesses or reacts, track: mind}
reacts:
  amount: own
  text: ["{who} takes until subphase {until} to react to {whom}: {roll}.", "{who} takes until subphase {until} to react: {roll}."]
  tone: quiet
  lane: {sign: "?", means: assesses or reacts, track: mind}
busy:
  amount: own
  text: "{who} is busy with {thing} until subphase {until}."
  tone: quiet
  lane: {sign: "%", means: is busy with a special, track: mind}
recharged: {text: "{who}'s {thing} is ready again.", private: thing, tone: quiet, lane: {sign: R, means: a special is ready again}}

moves:
  amount: open
  text: ["{who} heads for {whom} ({thing}), to arrive at subphase {until}.", "{who} sets off ({thing}), to arrive at subphase {until}."]
  lane: {sign: ">", means: moves, track: feet}
follows:
  amount: open
  text: "{who} goes on following {whom} ({thing})."
  lane: {sign: ">", means: moves, track: feet}
changes speed:
  amount: open
  text: "{who} changes speed, to arrive at subphase {until}."
  lane: {sign: ">", means: moves, track: feet}
arrives: {text: ["{who} reaches {whom}.", "{who} reaches the melee."], tone: quiet, lane: {ends: [feet]}}
halts: {text: "{who} halts at {at}.", tone: quiet, lane: {ends: [feet]}}
slips round: {text: "{who} slips to {whom}'s side, for {amount:+} CR.", depth: 3, tone: save, amount: own, veiled: "{who} slips to {whom}'s side."}
acrobatic: {text: "Acrobatics gives {who} {amount:+} DR for the rest of the combat.", depth: 3, tone: save}
rolls under:
  text: ["{who} passes {thing}: {roll}, needing {against} or less.", "{who} passes {thing}: {roll}, needing {amount} or less."]
rolls over:
  text: ["{who} fails {thing}: {roll}, needing {against} or less.", "{who} fails {thing}: {roll}, needing {amount} or less."]
  tone: quiet

draws:
  veiled: "{who} draws the {thing}."
  text: "{who} draws the {thing}, to have it ready at subphase {until}."
  lane: {sign: "=", means: readies an item, track: hands}
picks up:
  veiled: "{who} picks up the {thing}."
  text: "{who} picks up the {thing}, to have it ready at subphase {until}."
  lane: {sign: "=", means: readies an item, track: hands}
turns to: "{who} switches to the {thing}."
readies:
  veiled: "{who} unslings the {thing}."
  text: "{who} unslings the {thing}, to have it ready at subphase {until}."
  lane: {sign: "=", means: readies an item, track: shield}
reloads:
  veiled: "{who} reloads the {thing}."
  text: "{who} reloads the {thing}, to have it ready at subphase {until}."
  depth: 3
  tone: quiet
  lane: {sign: "~", means: reloads, track: hands}
ready: {text: "{who}'s {thing} is ready.", tone: quiet}
drops: {text: "{who} drops the {thing}.", lane: {ends: [hands]}}
quick draw: "{who} whips out the {thing}."
lowers shield: {text: "{who}'s {thing} is out of use.", lane: {ends: [shield]}}
slings: {text: "{who} slings the {thing}.", lane: {ends: [shield]}}
covers: "{who} holds the shield over {thing}."

strikes:
  text: "{who} strikes at {whom} ({thing}). Attack skill (CR): {roll}. Defense (DR): {against}. The difference picks column {amount:+} of the attack chart."
  veiled: ["{who} strikes at {whom} ({thing}). Attack skill (CR): {roll}.", "{who} strikes at {whom} ({thing})."]
shoots:
  text: "{who} shoots at {whom} ({thing}). Attack skill (CR): {roll}. Defense (DR): {against}. The difference picks column {amount:+} of the attack chart."
  veiled: ["{who} shoots at {whom} ({thing}). Attack skill (CR): {roll}.", "{who} shoots at {whom} ({thing})."]
throws:
  text: "{who} throws at {whom} ({thing}). Attack skill (CR): {roll}. Defense (DR): {against}. The difference picks column {amount:+} of the attack chart."
  veiled: ["{who} throws at {whom} ({thing}). Attack skill (CR): {roll}.", "{who} throws at {whom} ({thing})."]
casts:
  text: "{who} attacks {whom} ({thing}). Attack skill (CR): {roll}. Defense (DR): {against}. The difference picks column {amount:+} of the attack chart."
  veiled: ["{who} attacks {whom} ({thing}). Attack skill (CR): {roll}.", "{who} attacks {whom} ({thing})."]
side-steps: {text: "{who} side-steps {whom}'s shot.", depth: 3, tone: save, lane: {sign: s, means: side-steps}}
hit: {text: "{who} hits {whom} in the {thing}: {roll}.", depth: 3, tone: hit, lane: {sign: X, means: hits}}
miss: {text: "{who} misses: {roll}.", depth: 3, tone: quiet, lane: {sign: o, means: misses}}
breaks: {text: "{who} misses so badly that the {thing} breaks: {roll}.", depth: 3, tone: harm, lane: {sign: B, means: breaks a weapon}}
pulls:
  text: "{who} pulls the Blow due at subphase {amount}, to use it now."
  depth: 3
  tone: quiet
  lane: {sign: "-", means: a Blow already pulled, falls: yes}
parries:
  text: "{who} parries ({thing}), on column {amount:+} of the parry chart. Parry skill (PR): {roll}."
  veiled: ["{who} parries ({thing}). Parry skill (PR): {roll}.", "{who} parries ({thing})."]
  depth: 3
blocks: {text: "{who} Blocks the hit: {roll}.", depth: 3, tone: save, lane: {sign: P, means: Blocks}}
parry failed: {text: "{who} fails to Block: {roll}.", depth: 3, tone: quiet, lane: {sign: p, means: fails to Block}}
harm:
  text: "{who} takes {amount} damage in the {thing}, and has {health} HP left: {roll}."
  veiled:
    - "{who} takes {amount} damage in the {thing}, and has {health} HP left."
    - "{who} is hit for {total} damage in the {thing}, before any armor: {roll}."
    - "{who} is hit in the {thing}."
  amount: own
  depth: 3
  tone: harm
useless: {text: "{who}'s {thing} has taken its limit of wounds, and is useless.", depth: 3, tone: harm}
falls:
  {text: "{who} falls.", depth: 3, tone: down,
   lane: {sign: "#", means: falls, ends: [feet, hands, shield, mind], last: yes}}
dies:
  {text: "{who} is killed.", depth: 3, tone: down,
   lane: {sign: "#", means: falls, ends: [feet, hands, shield, mind], last: yes}}

mends:
  text: ["{who} heals {amount:point} of wounds: {roll}.", "{who} heals {amount:point} of wounds."]
  veiled: "{who} is healed."
  tone: save
rests: "{who} rests for {amount:day}."
too short: "Wounds heal only with whole days of rest, of {amount} hours each."
prevails: "{who} gets the better of {whom}."

# What Undo and Redo call this game's commands, in the form of campaign/parsing/labels.yaml.
labels:
  move: "move[ towards {target}][ to {to}][, at a {gait}][, stopping {short:metre} short]"
  wait: "wait[ for {subphases:subphase}][ for {duration}]"
  pick up: "pick up {item}[ from {target}]"
  ready shield: ready the shield
  sling shield: sling the shield
  cover: "hold the shield over the {locations}"
  acrobatics: try Acrobatics
  back off: "back off[ by {distance:metre}]"
  set wound: "set the wound in the {location} of {who} to {amount:point}"
  set delay: "set the delay of {who}[ to {subphases:subphase}]"
  react: "have {who} roll to react"
  set elevation: "set the height of {who} to {elevation}"
  declare zero: declare melee zero

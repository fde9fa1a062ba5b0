# The words for this game's own events, in the form of render/narration.yaml.

initiative: {text: "{who} rolls Reaction for initiative: {roll}.", tone: quiet, veiled: []}
roll-off: {text: "{who} rolls {amount} to break a tie.", tone: quiet}
resumes: {text: "{who} goes on, at initiative {amount}", depth: 1, tone: name, veiled: "{who} goes on"}
stops waiting: {text: "{who} stops waiting for the others", depth: 1, tone: name}
springs: {text: ["{who}, who was ready for {whom}, cuts in", "{who} acts as prepared"], depth: 1, tone: name}
owes: "{who} has already spent {thing} action of this turn, by acting out of turn."
delays: {text: "{who} delays until initiative {amount}.", veiled: "{who} delays."}
prepares: {text: "{who} prepares to act, on the GM's cue: {thing}.", private: thing, veiled: "{who} prepares to act."}
watches: {text: "{who} prepares to act when {whom} {thing}.", private: thing, veiled: "{who} prepares to act."}
watches foes: {text: "{who} prepares to act when any foe {thing}.", private: thing, veiled: "{who} prepares to act."}

revealed: "{who} is revealed, at {at}."
runs into: "{whom} runs into {who}, who was hiding at {at}."
moves: {text: "{who} moves {amount:pace} to {at}, for {thing} action.", amount: open}
charges: {text: "{who} charges {amount:pace} at {whom}.", amount: open}
arrives: {text: "{who} reaches {at}.", tone: quiet}
charge stopped: "An obstacle ends {who}'s charge, at {at}."
stopped: "{who} gets no further than {at}."
lies down: "{who} lies down."
stays down: "{who} has too little of the turn left to get up."
climbs out: "{who} climbs out, to {at}."

hit:
  text: ["{who} hits {whom} ({thing}): {roll} against {against}.", "{who} hits {whom} ({thing})."]
  veiled: ["{who} hits {whom} ({thing}): {roll}.", "{who} hits {whom} ({thing}), with a total of {total}.", "{who} hits {whom} ({thing})."]
  to_parry: yes
  tone: hit
  lane: {sign: X, means: hits}
stray: {text: "{who} attacks into the grapple, and a roll of {amount} sends the blow at {whom}.", amount: open}
prompt: "{whom} {thing}, and {who} takes a prompt attack."
parried: {text: "{who} parries: {roll} against {amount}.", depth: 3, tone: save, amount: own}
parry failed: {text: "{who} fails to parry: {roll} against {amount}.", depth: 3, tone: quiet, amount: own}
dodges: "{who} tries to dodge {whom}'s shot."
dodged: {text: "{who} leaps {amount:pace} to {at}: {roll}.", depth: 3, amount: open}
closes in: "{who} crowds {whom}, and waits for the others to strike."
joint attack: {text: "{amount} foes attack {whom} together, led by {who}.", amount: open}
joint attack alone: "{who} makes the one attack of those around {whom}."
kills: {text: "{who} deals {whom} a Killing Blow.", tone: down}
aids: {text: "{who} aids {whom}, whose next attack gets {amount:+} to hit: {roll}.", veiled: "{who} aids {whom}."}
aid failed: {text: "{who} fails to aid {whom}: {roll} against {amount}.", tone: quiet}
aims: {text: "{who} aims at {whom}, for {amount:+} to hit.", amount: open}
feinted: {text: "{whom} takes {amount:+} to Defense against {who}'s next action.", depth: 3, amount: open}

health level: {text: "Wounds now give {who} {amount:+} on d10 rolls.", depth: 3, tone: harm}
falls: {text: "{who} falls unconscious.", depth: 3, tone: down}
stun resisted: {text: "{who} is not stunned by the blow: {roll} against {amount}.", depth: 3, tone: quiet}
stun failed: {text: "{who} is stunned by the blow: {roll} against {amount}.", depth: 3}
dazed: {text: "Stun damage gives {who} {amount:+} on d10 rolls for the rest of the fight.", depth: 3, tone: harm, amount: open}
knocked out: {text: "{who} is out cold for {amount} minutes, on a roll of {roll}.", depth: 3, tone: down, veiled: "{who} is out cold."}
stays out: {text: "{who} stays unconscious for {amount} minutes, on a roll of {roll}.", tone: down, amount: own, veiled: "{who} stays unconscious."}

unopposed: "{who} makes the {thing} roll, and {whom} cannot resist: {roll}."

tries destroy: "{who} goes for {whom}'s {thing}, to break it."
weapon damaged: {text: "{who}'s {thing} has {amount} HP left: {roll}.", depth: 3, tone: harm, amount: own}
weapon ruined: {text: "{who}'s {thing} is ruined: {roll}.", depth: 3, tone: harm}
tries disarm: "{who} tries to knock away {whom}'s {thing}."
disarmed: {text: "{who} loses the {thing}.", depth: 3, tone: harm}
tries trip: "{who} tries to trip {whom}."
pushed: {text: "{who} is driven back {amount:pace}, to {at}.", depth: 3, amount: open}
pushed into object: {text: "{who} is driven back {amount:pace}, and into something solid.", depth: 3, amount: open}
pushed into beast: {text: "{who} is driven back {amount:pace} and into {whom}, and both fall prone.", depth: 3, amount: open}
pushed to edge: {text: "{who} is driven back {amount:pace}, to the brink.", depth: 3, amount: open}
shoved into object: {text: "{who} is driven into something solid.", depth: 3}
shoved into beast: {text: "{who} is driven into {whom}, and both fall prone.", depth: 3}
shoved to edge: {text: "{who} teeters on the brink.", depth: 3}
quills: {text: "{who} lands on {whom}'s quills.", depth: 3}
catches edge: {text: "{who} catches the edge, and lies prone at the top.", depth: 3, tone: save}
plunges: {text: "{who} falls {amount} feet.", depth: 3, tone: harm, amount: open}
tries grapple: "{who} grabs at {whom}."
grapples: {text: "{who} has hold of {whom}.", depth: 3}
pins: {text: "{who} pins {whom}.", depth: 3, tone: harm}
thrown: {text: "{whom} throws {who}, who lands prone at {at}.", depth: 3, tone: harm}
struggles: {text: "{who} struggles in the grapple: {roll}.", depth: 1}
grapple lasts: {text: "{who} wins the struggle, and keeps the grapple going.", depth: 1}
grapple ends: {text: "{who} wins the struggle, and breaks the grapple.", depth: 1}

drops: "{who} drops the {thing}."
picks up: "{who} picks up the {thing}."
grips: {text: "{who} takes the {thing} in {amount:paw}.", amount: open}

sleeps: "{who} sleeps for {amount} hours."
too short: "{who} needs {amount} hours of sleep to recover any Hit Points."

# What Undo and Redo call this game's commands, in the form of campaign/parsing/labels.yaml.
labels:
  attack: "attack {target}[ with {weapon}][, {using}][, for {length} action]"
  quick attacks: "make a run of[ {length}-action][ {using}] attacks on {target}[ with {weapon}]"
  rise: "get up{nimbly: with Acrobatics|}"
  delay: "delay until initiative {count}"
  prepare: "prepare to act[ against {target}], on the trigger \"{trigger}\""
  joint attack: "lead a joint attack on {target}"
  aim: "aim at {target}"
  feint: "feint at {target}"
  killing blow: "deal {target} a Killing Blow"
  pushback: "push {target} back"
  destroy: "try to break the weapon of {target}[ with {weapon}]"
  disarm: "try to disarm {target}[ with {weapon}]"
  trip: "try to trip {target}[ with {weapon}]"
  back off: "back off[ by {distance:pace}]"
  cue: "cue the action that {who} has prepared"
  grant prompt attack: "give {who} a prompt attack on {target}"
  stun damage: "deal {amount} stun damage to {who}"

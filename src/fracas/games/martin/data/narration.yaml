# The words for this game's own events, in the form of printing/narration.yaml.

initiative: {text: "{who} rolls Reaction: {roll}.", tone: quiet}
roll-off: {text: "{who} rolls {amount} to break a tie.", tone: quiet}
resumes: {text: "{who} goes on, at initiative {amount}", depth: 1, tone: name}
springs: {text: ["{who}, who was ready for {whom}, cuts in", "{who} acts as prepared"], depth: 1, tone: name}
owes: "{who} has spent {thing} of this turn already."
delays: "{who} delays until initiative {amount}."
prepares: "{who} prepares to act on this cue: {thing}."
watches: "{who} prepares to act when {whom} {thing}."
watches foes: "{who} prepares to act when any foe {thing}."

moves: "{who} moves {amount:pace} to {at}, for {thing} action."
charges: "{who} charges {amount:pace} at {whom}."
arrives: {text: "{who} reaches {at}.", tone: quiet}
charge stopped: "An obstacle ends {who}'s charge, at {at}."
lies down: "{who} lies down."
stays down: "{who} has too little of the turn left to get up."
climbs out: "{who} climbs out, to {at}."

stray: "{who} attacks into the grapple, and rolls {amount}: {whom}'s number."
prompt: "{whom} leaves an opening, and {who} takes a prompt attack."
parried: {text: "{who} parries: {roll} against {amount}.", depth: 3, tone: save}
parry failed: {text: "{who} fails to parry: {roll} against {amount}.", depth: 3, tone: quiet}
dodges: "{who} tries to dodge {whom}'s shot."
dodged: {text: "{who} leaps {amount:pace} to {at}: {roll}.", depth: 3}
closes in: "{who} crowds {whom}, and waits for the others to strike."
joint attack: "{amount} foes fall on {whom} together, led by {who}."
kills: {text: "{who} deals {whom} a Killing Blow.", tone: down}
aids: "{who} aids {whom}, whose next attack is at {amount:+}: {roll}."
aid failed: {text: "{who} fails to aid {whom}: {roll} against {amount}.", tone: quiet}
aims: "{who} aims at {whom}, for {amount:+}."
feinted: {text: "{whom}'s Defense is {amount:+} against {who}'s next action.", depth: 3}

health level: {text: "{who} is now at {amount:+} on d10 rolls.", depth: 3, tone: harm}
falls: {text: "{who} falls unconscious.", depth: 3, tone: down}
stun resisted: {text: "{who} shakes off the blow: {roll} against {amount}.", depth: 3, tone: quiet}
stun failed: {text: "{who} reels: {roll} against {amount}.", depth: 3}
dazed: {text: "{who} is at {amount:+} on d10 rolls for the rest of the fight.", depth: 3, tone: harm}
knocked out: {text: "{who} is out cold for {amount} minutes: {roll}.", depth: 3, tone: down}

unopposed: "{who} makes the {thing} roll, and {whom} cannot resist: {roll}."

tries destroy: "{who} goes for {whom}'s {thing}, to break it."
weapon damaged: {text: "{who}'s {thing} has {amount} HP left: {roll}.", depth: 3, tone: harm}
weapon ruined: {text: "{who}'s {thing} is ruined: {roll}.", depth: 3, tone: harm}
tries disarm: "{who} tries to knock away {whom}'s {thing}."
disarmed: {text: "{who} loses the {thing}.", depth: 3, tone: harm}
tries trip: "{who} tries to trip {whom}."
pushed: {text: "{who} is driven back {amount:pace}, to {at}.", depth: 3}
pushed into object: {text: "{who} is driven back {amount:pace}, and into something solid.", depth: 3}
pushed into beast: {text: "{who} is driven back {amount:pace} and into {whom}, and both fall prone.", depth: 3}
pushed to edge: {text: "{who} is driven back {amount:pace}, and over the edge.", depth: 3}
quills: {text: "{who} lands on {whom}'s quills.", depth: 3}
catches edge: {text: "{who} catches the edge, and lies prone at the top.", depth: 3, tone: save}
plunges: {text: "{who} falls {amount} feet.", depth: 3, tone: harm}
tries grapple: "{who} grabs at {whom}."
grapples: {text: "{who} has hold of {whom}.", depth: 3}
pins: {text: "{who} pins {whom}.", depth: 3, tone: harm}
thrown: {text: "{whom} throws {who}, who lands prone at {at}.", depth: 3, tone: harm}
struggles: {text: "{who} struggles in the grapple: {roll}.", depth: 1}
grapple lasts: {text: "{who} wins, and keeps hold.", depth: 1}
grapple ends: {text: "{who} wins, and breaks the grapple.", depth: 1}

drops: "{who} drops the {thing}."
picks up: "{who} picks up the {thing}."
grips: "{who} takes the {thing} in {amount:paw}."

sleeps: "{who} sleeps for {amount} hours."
too short: "{who} needs {amount} hours of sleep to recover any Hit Points."

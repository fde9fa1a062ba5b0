# The words for events that games share. A list offers several, and the first whose blanks can all be
# filled is used. `depth` sets the indent, and `tone` the colour. `several` words a run of them.
# For `lane`, see timeline.py; for `amount`, `private`, `veiled` and `gm_only`, see campaign/views/visibility.py.

override:
  text: ["GM, on {who}: {thing}, {roll}.", "GM, on {who}: {thing}.", "GM: {thing}."]
  veiled: ["GM, on {who}: {thing}.", "The GM makes a ruling on {who}."]
  private: thing
  depth: 1
  tone: gm
remark: {text: "{thing}", depth: 1}
heading: {text: "{thing}", depth: 0, tone: heading}
aside: {text: "{thing}", depth: 1, tone: gm}
effect ends: {text: "{thing} ends for {who}.", private: thing, tone: quiet}
seen effect ends: {text: "{thing} ends for {who}.", tone: quiet, lane: {sign: e, means: an effect ends}}
effect begins: {text: "{who} is now affected by {thing}.", depth: 3, lane: &begins {sign: E, means: an effect begins}}
effect for rounds: {text: "{who} is now affected by {thing}, for {amount:round}.", veiled: "{who} is now affected by {thing}.", depth: 3, lane: *begins}
effect for turns: {text: "{who} is now affected by {thing}, for {amount:turn}.", veiled: "{who} is now affected by {thing}.", depth: 3}
effect for minutes: {text: "{who} is now affected by {thing}, for {amount:minute}.", veiled: "{who} is now affected by {thing}.", depth: 3, lane: *begins}
effect for hours: {text: "{who} is now affected by {thing}, for {amount:hour}.", veiled: "{who} is now affected by {thing}.", depth: 3, lane: *begins}
effect hurts: {text: "{thing} hurts {who}.", lane: {sign: v, means: an effect hurts}}
effect heals: {text: "{thing} heals {who}.", lane: {sign: "^", means: an effect heals}}
effect hurts attacker: "{who}'s {thing} hurts {whom}."
effect adds damage: {text: "{thing} adds to {who}'s damage: {roll}.", veiled: "{thing} adds to {who}'s damage.", depth: 3}
unaffected by: {text: "{who} is not affected by {thing}.", depth: 3, tone: quiet}
uses special: {text: ["{who} uses {thing} on {whom}.", "{who} uses {thing}."], lane: {sign: "*", means: uses a special}}
hit carries: {text: "{who}'s hit also brings {thing} on {whom}.", depth: 3}
condition: {text: "{who} is {thing}.", depth: 3, tone: harm}
condition ends: {text: "{who} is no longer {thing}.", depth: 3, tone: quiet}
timed condition: {text: "{who} is {thing}, for {amount:turn}.", veiled: "{who} is {thing}.", depth: 3, tone: harm}
healed: {text: "{who} regains {amount} HP, and has {health} HP: {roll}.", veiled: "{who} is healed.", depth: 3, tone: save}
round: {text: "Round {amount}", depth: 0, tone: heading}
round limit: {text: "After {amount} rounds, neither side can win.", depth: 0}
turn: {text: "{who} ({health} HP)", depth: 1, tone: name, veiled: "{who}"}
loses turn: "{who} is {thing}, and cannot act."
opens door: "{who} opens a door."
shuts door: "{who} shuts a door."
waits: "{who} waits."
rises: "{who} gets up."
prone: {text: "{who} falls prone.", tone: harm}
harm:
  text: "{who} takes {amount} damage, and has {health} HP left: {roll}."
  veiled: ["{who} takes {amount} damage, and has {health} HP left.", "{who} is hit for {total} damage, before any armor: {roll}.", "{who} is hurt."]
  amount: own
  depth: 3
  tone: harm
  lane: {sign: "!", means: is hurt}
heals: {text: "{who} regains {amount} HP, and has {health} HP.", tone: save, veiled: "{who} is healed."}
defeated: {text: "{who} is defeated.", depth: 3, tone: down}
wakes: {text: "{who} comes round.", depth: 3, tone: save}
test passed: "{who} passes a test of {thing}: {roll} against {amount}."
test failed: "{who} fails a test of {thing}: {roll} against {amount}."
contest won: "{who} wins the {thing} roll against {whom}: {roll} against {against}."
contest lost: "{who} loses the {thing} roll against {whom}: {roll} against {against}."
draws: "{who} draws the {thing}."
stows: "{who} stows the {thing}."
readies: "{who} readies the {thing}."
hit:
  text: ["{who} hits {whom} ({thing}): {roll} against {against}.", "{who} hits {whom} ({thing})."]
  tone: hit
  lane: {sign: X, means: hits}
miss:
  text: "{who} misses {whom} ({thing}): {roll} against {against}."
  several: "{who} misses {whom} ({thing}) {times} times: {roll} against {against}."
  tone: quiet
  lane: {sign: o, means: misses}
improvises: "{who} improvises: {thing}."
flees: {text: "{who} flees.", tone: down}
surrenders: {text: "{who} surrenders.", tone: down}

joins: "{who} joins the party."
time passes: {text: "Time passes: {thing}.", tone: quiet}
sheet changes: "Changed for {who}: {thing}."
sheet unchanged: {text: "Nothing has changed for {who}.", gm_only: yes}
notes changed: {text: "Changed for {who}: notes.", gm_only: yes}
notes kept: {text: "Not in the file, but kept from play for {who}: notes.", gm_only: yes}
kept from play: "Not in the file, but kept from play for {who}: {thing}."
state kept: "{who} keeps the wounds and effects that the campaign has, and not those in the file."
loot left: "The party leaves behind: {thing}."
slept already: "{who} has had one sleep today already. The next can begin in {thing}."
slept too lately: "{who} has had one sleep today already. The next can begin now."
pays: "{who} pays {thing}."
receives: "{who} receives {thing}."
gains: "{who} gains {thing}."
parts with: "{who} gives up {thing}."
equips: "{who} equips the {thing}."
repaired: "The {thing} is repaired."

initiative: {text: "{who} rolls to go first: {roll}.", tone: quiet, veiled: []}
moves: "{who} runs to {at}."
ducks: {text: "{who} ducks.", depth: 3, tone: save}

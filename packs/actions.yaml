# Dash, standing up and the other moves are commands of the token, and need no item.

- name: Shove
  icon: push
  description: The target makes a Strength save or is pushed 5 ft, over an edge if there is one.
  rankModifier: 0
  resolution: save
  save: { ability: strength, difficulty: 12 }
  consequences: [{ kind: push, distance: 5 }]

- name: Grapple
  icon: grab
  description: The target makes a Strength save or is Grappled. It is dragged along when its holder moves, and saves again at the end of each of its turns.
  rankModifier: 1
  resolution: save
  save: { ability: strength, difficulty: 12 }
  consequences: [{ kind: grapple }]

- name: Escape
  icon: breaking-chain
  description: Roll Athletics or Acrobatics to slip ropes or shackles. A Grappled creature needs no action, since it saves at the end of each of its turns.
  rankModifier: 1

- name: Feint
  icon: sword-spin
  description: The target makes a Wisdom save or grants advantage for a round.
  rankModifier: 0
  resolution: save
  save: { ability: wisdom, difficulty: 12 }
  consequences: [{ status: grantsAdvantage, duration: rounds, rounds: 1 }]

- name: Dodge
  icon: dodging
  description: Give the round to defense. Until your next turn starts, attackers roll with disadvantage and you provoke nothing.
  rankModifier: 0
  resolution: automatic
  consequences: [{ on: always, status: dodging, onUser: true, duration: bearer-start }]

- name: Help
  icon: shaking-hands
  description: Lend a hand. The ally's next check is rolled with advantage.
  rankModifier: 0

- name: Hide
  icon: hidden
  description: Get out of sight and keep still.
  rankModifier: 1

- name: Search
  icon: magnifying-glass
  description: Look closely at one place or thing.
  rankModifier: 2

- name: Use an Object
  icon: lever
  description: Pull a lever, bar a door or light a torch.
  rankModifier: 1

- name: Drink a Potion
  icon: health-potion
  description: Uncork, swallow, feel better. A blow at the wrong moment spills it.
  rankModifier: 2
  interruptible: true
  consequences: [{ kind: healing, dice: 2d4 + 2 }]

- name: Bind Wounds
  icon: bandage-roll
  description: First aid for a creature beside you.
  rankModifier: 4
  interruptible: true
  range: 5
  consequences: [{ kind: healing, dice: 1d6 }]

- name: Pick a Lock
  icon: lockpicks
  description: Delicate work, which any wound undoes.
  rankModifier: 5
  interruptible: true

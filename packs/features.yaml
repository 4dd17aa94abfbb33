# A feature works by being on an actor.

- name: Climber
  icon: mountain-climbing
  description: Climbing costs no more than walking, and needs no check.
  traits: { climber: true }

- name: Clinging Claws
  icon: gecko
  description: A climb speed of 30 ft.
  speeds: { climb: 30 }

- name: Swimmer
  icon: swimfins
  description: A swim speed of 40 ft.
  speeds: { swim: 40 }

- name: Flight
  icon: feathered-wing
  description: A fly speed of 40 ft. A flier falls when it is knocked Prone or Incapacitated.
  speeds: { fly: 40 }

- name: Hovering Flight
  icon: fairy-wings
  description: A fly speed of 30 ft, and nothing brings the creature down.
  speeds: { fly: 30 }
  traits: { hover: true }

- name: Gliding
  icon: hang-glider
  description: A glide speed of 40 ft. A glider cannot rise, and sinks 5 ft at the end of each turn.
  speeds: { glide: 40 }

- name: Labored Flight
  icon: bat-wing
  description: Spending the action gives a fly speed of 30 ft until the next turn starts.
  traits: { laboredFlight: 30 }

- name: Low Flight
  icon: fluffy-wing
  description: A fly speed of 30 ft, no more than 10 ft above the surface.
  speeds: { fly: 30 }
  traits: { flightCeiling: 10 }

- name: Burrower
  icon: dig-hole
  description: A burrow speed of 20 ft.
  speeds: { burrow: 20 }

- name: Surefooted
  icon: boot-prints
  description: Difficult ground costs nothing extra.
  traits: { surefooted: true }

- name: Opportunist
  icon: sword-clash
  description: An enemy that moves out of reach provokes an attack, under PSR too.
  traits: { opportunist: true }

- name: Long Reach
  icon: spiked-tentacle
  description: The creature threatens everything within 10 ft.
  traits: { reach: 10 }

- name: Fleet of Foot
  icon: wingfoot
  description: Every speed that the creature has is 10 ft higher.
  speedBonus: 10

- name: Heavy Load
  icon: knapsack
  description: Every speed that the creature has is 10 ft lower, and it acts one rank later.
  speedBonus: -10
  rankModifier: 1

- name: Quick Reflexes
  icon: awareness
  description: The creature acts one rank sooner.
  rankModifier: -1

- name: Stench
  icon: poison-gas
  description: Any other creature that comes within 10 ft, or starts its turn there, makes a Constitution save or is Poisoned until a later save succeeds.
  aura: { radius: 10, status: poisoned, save: { ability: constitution, difficulty: 12 } }

- name: Fey Step
  icon: teleport
  description: As a move action, teleport up to 25 ft (5 paces) to a place in sight.
  cost: move
  power: { kind: teleport, distance: 25 }

- name: Nimble Shift
  icon: acrobatic
  description: As a move action, shift up to 15 ft (3 paces) without provoking.
  cost: move
  power: { kind: shift, distance: 15 }

- name: Surge
  icon: run
  description: As a standard action, move up to 40 ft (8 paces).
  cost: action
  power: { kind: move, distance: 40 }

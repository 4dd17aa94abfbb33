# A spell is Interruptible unless it says otherwise. A consequence is a condition on a hit, unless it says otherwise.

- name: Magic Missile
  icon: missile-swarm
  description: Three darts of force that never miss.
  rankModifier: 1
  published: true
  range: 120
  consequences: [{ kind: damage, dice: 3d4 + 3, damageType: force }]

- name: Spark
  icon: electric
  description: A snap of lightning, gone before anyone can stop it.
  rankModifier: 0
  interruptible: false
  resolution: attack
  attack: { ability: intelligence, bonus: 2 }
  range: 30
  consequences: [{ kind: damage, dice: 1d6, damageType: lightning }]

- name: Fire Dart
  icon: fire-ray
  description: A thrown ember that bursts where it lands.
  rankModifier: 1
  resolution: attack
  attack: { ability: intelligence, bonus: 2 }
  range: 120
  consequences: [{ kind: damage, dice: 1d10, damageType: fire }]

- name: Frost Ray
  icon: ice-bolt
  description: Rime stiffens the target's joints. It is Slow for a round.
  rankModifier: 1
  resolution: attack
  attack: { ability: intelligence, bonus: 2 }
  range: 60
  consequences:
    - { kind: damage, dice: 1d8, damageType: cold }
    - { status: slow, duration: rounds, rounds: 1 }

- name: Withering Touch
  icon: skeletal-hand
  description: Flesh greys under the caster's hand. It is a melee attack.
  rankModifier: 1
  resolution: attack
  attack: { ability: intelligence, bonus: 2 }
  consequences: [{ kind: damage, dice: 3d8, damageType: necrotic }]

- name: Sunlance
  icon: sun-spear
  description: A shaft of daylight that leaves its target glowing, and easy to hit, for a round.
  rankModifier: 2
  resolution: attack
  attack: { ability: wisdom, bonus: 2 }
  range: 120
  consequences:
    - { kind: damage, dice: 3d6, damageType: radiant }
    - { status: grantsAdvantage, duration: rounds, rounds: 1 }

- name: Fan of Flames
  icon: fire-wave
  description: Fire sprays from spread fingers.
  rankModifier: 2
  resolution: save
  save: { ability: dexterity, difficulty: 13, half: true }
  area: { shape: cone, size: 15 }
  consequences: [{ kind: damage, dice: 3d6, damageType: fire }]

- name: Thunderclap
  icon: sonic-boom
  description: A wall of noise pushes everyone who fails to brace 10 ft away.
  rankModifier: 2
  resolution: save
  save: { ability: constitution, difficulty: 13, half: true }
  area: { shape: cube, size: 15 }
  consequences:
    - { kind: damage, dice: 2d8, damageType: thunder }
    - { kind: push, distance: 10 }

- name: Lightning Lance
  icon: lightning-arc
  description: A bolt runs straight from the caster, through everyone in its way.
  rankModifier: 3
  resolution: save
  save: { ability: dexterity, difficulty: 14, half: true }
  area: { shape: line, size: 100 }
  consequences: [{ kind: damage, dice: 6d6, damageType: lightning }]

- name: Fireburst
  icon: fireball
  description: A ball of fire, aimed as the casting begins. The caster's foes have four ranks in which to prevent it, or to run.
  rankModifier: 4
  resolution: save
  save: { ability: dexterity, difficulty: 14, half: true }
  range: 150
  area: { shape: sphere, size: 20 }
  consequences: [{ kind: damage, dice: 8d6, damageType: fire }]

- name: Hailstorm
  icon: snowing
  description: Ice batters everyone under it, and leaves them Slow for a round.
  rankModifier: 5
  resolution: save
  save: { ability: dexterity, difficulty: 14, half: true }
  range: 200
  area: { shape: sphere, size: 20 }
  consequences:
    - { kind: damage, dice: 2d8, damageType: bludgeoning }
    - { kind: damage, dice: 4d8, damageType: cold }
    - { status: slow, duration: rounds, rounds: 1 }

- name: Falling Star
  icon: meteor-impact
  description: It takes so long to call down that most casters see it land in the next round.
  rankModifier: 8
  resolution: save
  save: { ability: dexterity, difficulty: 15, half: true }
  range: 300
  area: { shape: sphere, size: 30 }
  consequences:
    - { kind: damage, dice: 6d6, damageType: fire }
    - { kind: damage, dice: 6d6, damageType: bludgeoning }
    - { status: prone }

- name: Quicken
  icon: sprint
  description: The target is Fast for three rounds, so every step costs it half.
  rankModifier: 2
  range: 30
  consequences: [{ status: fast, duration: rounds, rounds: 3 }]

- name: Leaden Limbs
  icon: snail
  description: The target is Slow for three rounds, so every step costs it double.
  rankModifier: 2
  resolution: save
  save: { ability: wisdom, difficulty: 13 }
  range: 60
  consequences: [{ status: slow, duration: rounds, rounds: 3 }]

- name: Grasping Roots
  icon: tree-roots
  description: Roots hold the target where it stands for two rounds.
  rankModifier: 2
  resolution: save
  save: { ability: strength, difficulty: 13 }
  range: 60
  consequences: [{ status: immobile, duration: rounds, rounds: 2 }]

- name: Slick
  icon: dripping-goo
  description: The target's feet go out from under it.
  rankModifier: 1
  resolution: save
  save: { ability: dexterity, difficulty: 13 }
  range: 60
  consequences: [{ status: prone }]

- name: Grease
  icon: oil-drum
  description: For ten rounds the ground is slippery and difficult. Whoever is caught on it, steps onto it or starts a turn there makes a Dexterity save or falls Prone.
  rankModifier: 1
  resolution: save
  save: { ability: dexterity, difficulty: 13 }
  range: 60
  area: { shape: cube, size: 10 }
  consequences:
    - { status: prone }
    - on: always
      kind: zone
      zone: difficult
      status: prone
      save: { ability: dexterity, difficulty: 13 }
      duration: rounds
      rounds: 10

- name: Web
  icon: spider-web
  description: For ten rounds sticky strands make the ground difficult. Whoever is caught in them, enters them or starts a turn there makes a Dexterity save or is Restrained until a later save succeeds.
  rankModifier: 2
  resolution: save
  save: { ability: dexterity, difficulty: 13 }
  range: 60
  area: { shape: cube, size: 20 }
  consequences:
    - { status: restrained, duration: save }
    - on: always
      kind: zone
      zone: difficult
      ground: web
      status: restrained
      save: { ability: dexterity, difficulty: 13 }
      duration: rounds
      rounds: 10

- name: Wall of Stone
  icon: stone-wall
  description: A wall of solid rock, 30 ft long, rises across the way to a place within 60 ft, and stands for ten rounds.
  rankModifier: 4
  range: 60
  area: { shape: wall, size: 30 }
  consequences: [{ on: always, kind: zone, zone: solid, duration: rounds, rounds: 10 }]

- name: Slumber
  icon: night-sleep
  description: The target is Incapacitated for two rounds. It loses any spell that it is casting, and falls if it was flying.
  rankModifier: 3
  resolution: save
  save: { ability: wisdom, difficulty: 13 }
  range: 60
  consequences: [{ status: incapacitated, duration: rounds, rounds: 2 }]

- name: Dazzle
  icon: sunbeams
  description: A flash blinds the target for a round.
  rankModifier: 1
  resolution: save
  save: { ability: constitution, difficulty: 13 }
  range: 30
  consequences: [{ status: blind, duration: rounds, rounds: 1 }]

- name: Vanish
  icon: invisible
  description: The target cannot be seen for three rounds.
  rankModifier: 2
  range: 30
  consequences: [{ status: invisible, duration: rounds, rounds: 3 }]

- name: Mending Word
  icon: healing
  description: One syllable closes a wound across the room.
  rankModifier: 0
  interruptible: false
  cost: bonus
  range: 60
  consequences: [{ kind: healing, dice: 1d4 + @wisdom }]

- name: Healing Hands
  icon: glowing-hands
  description: Slow, warm and thorough.
  rankModifier: 3
  range: 5
  consequences: [{ kind: healing, dice: 3d8 + @wisdom }]

- name: Mist Step
  icon: teleport
  description: The caster steps out of the air at a place in sight, up to 30 ft away.
  rankModifier: 0
  interruptible: false
  cost: bonus
  consequences: [{ on: always, kind: teleport, distance: 30 }]

- name: Far Door
  icon: magic-portal
  description: A door opens on any place within 300 ft, seen or not.
  rankModifier: 3
  consequences: [{ on: always, kind: teleport, distance: 300, needsSight: false }]

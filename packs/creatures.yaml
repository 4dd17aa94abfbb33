# Written as in characters.yaml, from the smallest to the largest.

- name: Marsh Wisp
  icon: spark-spirit
  color: "#a23d6e"
  notes: A cold light that leads travellers off the path.
  size: diminutive
  abilities: { strength: 1, dexterity: 22, constitution: 10, intelligence: 12, wisdom: 14, charisma: 11 }
  hitPoints: 9
  armorClass: 17
  defenses: { fortitude: 11, reflex: 17, will: 13 }
  resistances: acid, cold, fire, necrotic
  immunities: lightning, poison
  speeds: { walk: 0, fly: 50 }
  traits: { hover: true }
  items: [Spark]

- name: Stinging Midge
  icon: wasp-sting
  color: "#8a5a34"
  notes: Never alone.
  size: diminutive
  abilities: { strength: 1, dexterity: 16, constitution: 8, intelligence: 1, wisdom: 8, charisma: 2 }
  hitPoints: 1
  armorClass: 14
  defenses: { fortitude: 10, reflex: 14, will: 10 }
  speeds: { walk: 5, fly: 30 }
  items:
    - name: Sting
      icon: wasp-sting
      rankModifier: 0
      attack: { bonus: 4 }
      consequences: [{ kind: damage, dice: "1", damageType: piercing }]

- name: Rat
  icon: rat
  color: "#8a5a34"
  notes: Anyone can step through its space.
  size: tiny
  abilities: { strength: 2, dexterity: 12, constitution: 9, intelligence: 2, wisdom: 10, charisma: 4 }
  hitPoints: 2
  armorClass: 11
  defenses: { fortitude: 10, reflex: 12, will: 11 }
  speeds: { walk: 20, swim: 10 }
  traits: { climber: true }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 1 }
      consequences: [{ kind: damage, dice: "1", damageType: piercing }]

- name: Cave Bat
  icon: bat
  color: "#8a5a34"
  notes: It drops from the roof in hundreds.
  size: tiny
  abilities: { strength: 2, dexterity: 15, constitution: 8, intelligence: 2, wisdom: 12, charisma: 4 }
  hitPoints: 2
  armorClass: 12
  defenses: { fortitude: 10, reflex: 13, will: 12 }
  speeds: { walk: 5, fly: 30 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 2 }
      consequences: [{ kind: damage, dice: "1", damageType: piercing }]

- name: Sprite
  icon: fairy
  color: "#a23d6e"
  notes: A hand-high duellist with a grudge.
  size: tiny
  abilities: { strength: 3, dexterity: 19, constitution: 10, intelligence: 13, wisdom: 13, charisma: 14 }
  hitPoints: 5
  armorClass: 15
  defenses: { fortitude: 11, reflex: 15, will: 13 }
  speeds: { walk: 10, fly: 40 }
  traits: { hover: true }
  items: [Dart, Slumber, Fey Step]

- name: Sail Squirrel
  icon: squirrel
  color: "#8a5a34"
  notes: It climbs for height and spends it in the air.
  size: tiny
  abilities: { strength: 3, dexterity: 16, constitution: 10, intelligence: 3, wisdom: 12, charisma: 7 }
  hitPoints: 3
  armorClass: 13
  defenses: { fortitude: 11, reflex: 14, will: 12 }
  speeds: { walk: 20, climb: 30, glide: 40 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 3 }
      consequences: [{ kind: damage, dice: "1", damageType: piercing }]

- name: Goblin
  icon: goblin-head
  color: "#b0401c"
  notes: Quick to close and quicker to leave.
  size: small
  abilities: { strength: 8, dexterity: 14, constitution: 10, intelligence: 10, wisdom: 8, charisma: 8 }
  hitPoints: 9
  armorClass: 12
  defenses: { fortitude: 11, reflex: 13, will: 10 }
  speeds: { walk: 30 }
  items: [Scimitar, Leather Armor, Nimble Shift]

- name: Goblin Archer
  icon: bowman
  color: "#b0401c"
  notes: It looks for high ground first.
  size: small
  abilities: { strength: 8, dexterity: 15, constitution: 10, intelligence: 10, wisdom: 10, charisma: 8 }
  hitPoints: 8
  armorClass: 12
  defenses: { fortitude: 11, reflex: 13, will: 11 }
  speeds: { walk: 30 }
  items: [Short Bow, Dagger, Padded Armor]

- name: Goblin Hexer
  icon: witch-face
  color: "#b0401c"
  notes: Small, so its curses begin early.
  size: small
  abilities: { strength: 7, dexterity: 13, constitution: 11, intelligence: 15, wisdom: 12, charisma: 12 }
  hitPoints: 16
  armorClass: 12
  defenses: { fortitude: 11, reflex: 13, will: 12 }
  speeds: { walk: 30 }
  items: [Dagger, Frost Ray, Leaden Limbs, Slick, Fan of Flames]

- name: Cockatrice
  icon: rooster
  color: "#8a5a34"
  notes: It can stay aloft only by doing nothing else.
  size: small
  abilities: { strength: 6, dexterity: 12, constitution: 12, intelligence: 2, wisdom: 13, charisma: 5 }
  hitPoints: 20
  armorClass: 11
  defenses: { fortitude: 12, reflex: 12, will: 12 }
  speeds: { walk: 20 }
  traits: { laboredFlight: 30 }
  items:
    - name: Peck
      icon: bird-claw
      rankModifier: 0
      attack: { bonus: 3 }
      consequences:
        - { kind: damage, dice: 1d4 + 1, damageType: piercing }
        - { status: slow, duration: rounds, rounds: 2 }

- name: Dire Badger
  icon: badger
  color: "#8a5a34"
  notes: It goes under what it cannot go through.
  size: small
  abilities: { strength: 14, dexterity: 10, constitution: 15, intelligence: 2, wisdom: 12, charisma: 5 }
  hitPoints: 15
  armorClass: 11
  defenses: { fortitude: 13, reflex: 11, will: 12 }
  speeds: { walk: 25, burrow: 15 }
  items:
    - name: Claws
      icon: claw-slashes
      rankModifier: 0
      attack: { bonus: 4 }
      consequences: [{ kind: damage, dice: 2d4 + 2, damageType: slashing }]

- name: Bandit
  icon: bandit
  color: "#a8322d"
  notes: A toll collector without a licence.
  size: medium
  abilities: { strength: 12, dexterity: 13, constitution: 12, intelligence: 10, wisdom: 10, charisma: 10 }
  hitPoints: 12
  armorClass: 11
  defenses: { fortitude: 12, reflex: 12, will: 11 }
  speeds: { walk: 30 }
  items: [Short Sword, Light Crossbow, Leather Armor]

- name: Pike Guard
  icon: pikeman
  color: "#a8322d"
  notes: Leaving its reach is as dangerous as entering it.
  size: medium
  abilities: { strength: 14, dexterity: 11, constitution: 13, intelligence: 10, wisdom: 11, charisma: 10 }
  hitPoints: 18
  armorClass: 10
  defenses: { fortitude: 13, reflex: 11, will: 11 }
  speeds: { walk: 30 }
  traits: { opportunist: true }
  items: [Pike, Chain Shirt]

- name: Orc Raider
  icon: orc-head
  color: "#b0401c"
  notes: It would rather run at you than shoot.
  size: medium
  abilities: { strength: 17, dexterity: 12, constitution: 16, intelligence: 8, wisdom: 11, charisma: 10 }
  hitPoints: 20
  armorClass: 10
  defenses: { fortitude: 14, reflex: 12, will: 11 }
  speeds: { walk: 30 }
  items: [Great Axe, Javelin, Hide Armor, Surge]

- name: Ash Sorcerer
  icon: warlock-hood
  color: "#a8322d"
  notes: He trusts his guards to buy him four ranks.
  size: medium
  abilities: { strength: 9, dexterity: 13, constitution: 12, intelligence: 17, wisdom: 12, charisma: 15 }
  hitPoints: 34
  armorClass: 12
  defenses: { fortitude: 12, reflex: 14, will: 13 }
  resistances: fire
  speeds: { walk: 30 }
  items: [Dagger, Spark, Fire Dart, Leaden Limbs, Fireburst, Falling Star, Mist Step]

- name: Skeleton
  icon: skeleton
  color: "#5d5470"
  notes: It keeps its post.
  size: medium
  abilities: { strength: 10, dexterity: 14, constitution: 14, intelligence: 6, wisdom: 8, charisma: 5 }
  hitPoints: 13
  armorClass: 13
  defenses: { fortitude: 13, reflex: 13, will: 10 }
  vulnerabilities: bludgeoning
  immunities: poison
  speeds: { walk: 30 }
  items: [Short Sword, Short Bow]

- name: Zombie
  icon: shambling-zombie
  color: "#5d5470"
  notes: So clumsy that it is late to start and later to strike.
  size: medium
  abilities: { strength: 14, dexterity: 4, constitution: 16, intelligence: 3, wisdom: 6, charisma: 5 }
  hitPoints: 24
  armorClass: 8
  defenses: { fortitude: 14, reflex: 8, will: 9 }
  vulnerabilities: radiant
  immunities: poison
  speeds: { walk: 20 }
  items:
    - name: Slam
      icon: punch
      rankModifier: 0
      attack: { bonus: 3 }
      consequences: [{ kind: damage, dice: 1d6 + 2, damageType: bludgeoning }]

- name: Wraith
  icon: floating-ghost
  color: "#5d5470"
  notes: It has forgotten the ground.
  size: medium
  abilities: { strength: 6, dexterity: 17, constitution: 15, intelligence: 12, wisdom: 14, charisma: 15 }
  hitPoints: 45
  armorClass: 13
  defenses: { fortitude: 14, reflex: 15, will: 14 }
  resistances: acid, cold, fire, lightning, thunder
  vulnerabilities: radiant
  immunities: necrotic, poison
  speeds: { walk: 0, fly: 50 }
  traits: { hover: true }
  items:
    - Withering Touch
    - name: Chill
      icon: skeletal-hand
      rankModifier: 0
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 2d8 + 3, damageType: necrotic }]

- name: Wolf
  icon: wolf-head
  color: "#8a5a34"
  notes: Its bite pulls prey off its feet.
  size: medium
  abilities: { strength: 12, dexterity: 15, constitution: 12, intelligence: 3, wisdom: 12, charisma: 6 }
  hitPoints: 12
  armorClass: 13
  defenses: { fortitude: 12, reflex: 13, will: 12 }
  speeds: { walk: 40 }
  traits: { opportunist: true }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 4 }
      consequences:
        - { kind: damage, dice: 2d4 + 2, damageType: piercing }
        - { status: prone }

- name: Mountain Goat
  icon: goat
  color: "#8a5a34"
  notes: Rubble and scree are a road to it.
  size: medium
  abilities: { strength: 14, dexterity: 12, constitution: 13, intelligence: 2, wisdom: 11, charisma: 5 }
  hitPoints: 11
  armorClass: 11
  defenses: { fortitude: 13, reflex: 12, will: 11 }
  speeds: { walk: 40 }
  traits: { surefooted: true, climber: true }
  items:
    - name: Ram
      icon: ram
      rankModifier: 1
      attack: { bonus: 4 }
      consequences: [{ kind: damage, dice: 1d6 + 2, damageType: bludgeoning }]

- name: Harpy
  icon: harpy
  color: "#a23d6e"
  notes: Knock her Prone and the gorge does the rest.
  size: medium
  abilities: { strength: 12, dexterity: 14, constitution: 12, intelligence: 7, wisdom: 10, charisma: 14 }
  hitPoints: 28
  armorClass: 12
  defenses: { fortitude: 12, reflex: 13, will: 13 }
  speeds: { walk: 20, fly: 40 }
  items:
    - name: Talons
      icon: bird-claw
      rankModifier: 0
      attack: { bonus: 4 }
      consequences: [{ kind: damage, dice: 2d4 + 2, damageType: slashing }]
    - name: Luring Song
      type: action
      icon: musical-notes
      rankModifier: 3
      resolution: save
      save: { ability: wisdom, difficulty: 11 }
      range: 120
      consequences: [{ status: incapacitated, duration: rounds, rounds: 1 }]
      interruptible: true

- name: Reed Stalker
  icon: lizardman
  color: "#4d6b22"
  notes: It waits in the river, so that its swim speed is ready.
  size: medium
  abilities: { strength: 15, dexterity: 11, constitution: 13, intelligence: 8, wisdom: 12, charisma: 7 }
  hitPoints: 22
  armorClass: 13
  defenses: { fortitude: 13, reflex: 11, will: 12 }
  speeds: { walk: 30, swim: 30 }
  items: [Spear, Javelin, Shield]

- name: Carrion Beetle
  icon: flying-beetle
  color: "#8a5a34"
  notes: It drones along at head height.
  size: medium
  abilities: { strength: 14, dexterity: 9, constitution: 14, intelligence: 1, wisdom: 8, charisma: 3 }
  hitPoints: 19
  armorClass: 15
  defenses: { fortitude: 13, reflex: 10, will: 10 }
  speeds: { walk: 20, fly: 30 }
  traits: { flightCeiling: 10 }
  items:
    - name: Mandibles
      icon: insect-jaws
      rankModifier: 1
      attack: { bonus: 4 }
      consequences: [{ kind: damage, dice: 1d8 + 2, damageType: slashing }]

- name: Ogre
  icon: ogre
  color: "#b0401c"
  notes: It does not fit through a 5 ft door unless it squeezes.
  size: large
  abilities: { strength: 19, dexterity: 8, constitution: 16, intelligence: 5, wisdom: 7, charisma: 7 }
  hitPoints: 42
  armorClass: 9
  defenses: { fortitude: 16, reflex: 11, will: 10 }
  speeds: { walk: 40 }
  items:
    - { from: Great Club, consequences: [{ kind: damage, dice: 2d8 + @strength, damageType: bludgeoning }] }
    - Javelin
    - Hide Armor

- name: Warhorse
  icon: horse-head
  color: "#8a5a34"
  notes: Trained to carry a rider into a fight.
  size: large
  abilities: { strength: 18, dexterity: 12, constitution: 14, intelligence: 2, wisdom: 12, charisma: 7 }
  hitPoints: 26
  armorClass: 11
  defenses: { fortitude: 15, reflex: 12, will: 12 }
  speeds: { walk: 60 }
  mount: { willing: true, trained: true }
  items:
    - name: Hooves
      icon: hoof
      rankModifier: 1
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 2d6 + 4, damageType: bludgeoning }]

- name: Griffon
  icon: griffin-symbol
  color: "#8a5a34"
  notes: A mount for those who do not look down.
  size: large
  abilities: { strength: 18, dexterity: 15, constitution: 16, intelligence: 3, wisdom: 13, charisma: 8 }
  hitPoints: 55
  armorClass: 13
  defenses: { fortitude: 16, reflex: 14, will: 13 }
  speeds: { walk: 30, fly: 80 }
  mount: { willing: true, trained: true }
  items:
    - name: Beak
      icon: eagle-head
      rankModifier: 0
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 1d8 + 4, damageType: piercing }]
    - name: Claws
      icon: claw-slashes
      rankModifier: 1
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 2d6 + 4, damageType: slashing }]
    - { name: Multiattack, type: action, icon: claw-slashes, attacks: [Beak, Claws] }

- name: Giant Spider
  icon: hanging-spider
  color: "#5d5470"
  notes: Walls are floors to it.
  size: large
  abilities: { strength: 14, dexterity: 16, constitution: 12, intelligence: 2, wisdom: 11, charisma: 4 }
  hitPoints: 26
  armorClass: 14
  defenses: { fortitude: 13, reflex: 14, will: 11 }
  resistances: poison
  speeds: { walk: 30, climb: 30 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 5 }
      consequences: [{ kind: damage, dice: 1d8 + 3, damageType: piercing }]
    - name: Web
      type: action
      icon: spider-web
      rankModifier: 2
      resolution: save
      save: { ability: dexterity, difficulty: 12 }
      range: 30
      consequences: [{ status: restrained, duration: save }]

- name: Crocodile
  icon: croc-jaws
  color: "#4d6b22"
  notes: A log with a grip.
  size: large
  abilities: { strength: 16, dexterity: 10, constitution: 14, intelligence: 2, wisdom: 10, charisma: 5 }
  hitPoints: 24
  armorClass: 12
  defenses: { fortitude: 14, reflex: 11, will: 11 }
  speeds: { walk: 20, swim: 30 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 5 }
      consequences:
        - { kind: damage, dice: 1d10 + 3, damageType: piercing }
        - { kind: grapple, escape: { ability: strength, difficulty: 13 } }

- name: Cave Bear
  icon: bear-head
  color: "#8a5a34"
  notes: The bite lands a rank before the claws.
  size: large
  abilities: { strength: 19, dexterity: 10, constitution: 17, intelligence: 2, wisdom: 13, charisma: 7 }
  hitPoints: 44
  armorClass: 12
  defenses: { fortitude: 16, reflex: 12, will: 13 }
  speeds: { walk: 40, swim: 20, climb: 30 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 1d8 + 4, damageType: piercing }]
    - name: Claw
      icon: claw-slashes
      rankModifier: 1
      attack: { bonus: 6 }
      consequences: [{ kind: damage, dice: 1d6 + 4, damageType: slashing }]
    - { name: Multiattack, type: action, icon: claw-slashes, attacks: [Bite, Claw, Claw] }

- name: Reef Shark
  icon: shark-jaws
  color: "#4d6b22"
  notes: It cannot leave the water.
  size: large
  abilities: { strength: 17, dexterity: 13, constitution: 15, intelligence: 1, wisdom: 10, charisma: 4 }
  hitPoints: 36
  armorClass: 12
  defenses: { fortitude: 14, reflex: 12, will: 11 }
  speeds: { walk: 0, swim: 50 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 5 }
      consequences: [{ kind: damage, dice: 2d8 + 3, damageType: piercing }]

- name: Hill Giant
  icon: giant
  color: "#b0401c"
  notes: Halflings run between its legs.
  size: huge
  abilities: { strength: 21, dexterity: 8, constitution: 19, intelligence: 5, wisdom: 9, charisma: 6 }
  hitPoints: 95
  armorClass: 13
  defenses: { fortitude: 18, reflex: 12, will: 12 }
  speeds: { walk: 40 }
  traits: { reach: 10 }
  items:
    - name: Tree Trunk
      icon: wood-club
      rankModifier: 2
      attack: { bonus: 8 }
      consequences: [{ kind: damage, dice: 3d8 + 5, damageType: bludgeoning }]
    - name: Boulder
      icon: rock
      rankModifier: 3
      attack: { bonus: 8 }
      range: 60
      longRange: 240
      consequences: [{ kind: damage, dice: 3d10 + 5, damageType: bludgeoning }]

- name: Wyvern
  icon: wyvern
  color: "#a8322d"
  notes: It dives cheaply and climbs dearly.
  size: huge
  abilities: { strength: 19, dexterity: 11, constitution: 16, intelligence: 5, wisdom: 12, charisma: 6 }
  hitPoints: 100
  armorClass: 14
  defenses: { fortitude: 17, reflex: 13, will: 14 }
  speeds: { walk: 20, fly: 80 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 0
      attack: { bonus: 7 }
      consequences: [{ kind: damage, dice: 2d6 + 4, damageType: piercing }]
    - name: Stinger
      icon: scorpion-tail
      rankModifier: 2
      attack: { bonus: 7 }
      reach: 10
      consequences:
        - { kind: damage, dice: 2d6 + 4, damageType: piercing }
        - { kind: damage, dice: 2d6, damageType: poison }
    - { name: Multiattack, type: action, icon: claw-slashes, attacks: [Bite, Stinger] }

- name: Cinder Dragon
  icon: spiked-dragon-head
  color: "#a8322d"
  notes: It must draw breath before it breathes, and a well-timed arrow can choke it.
  size: gargantuan
  abilities: { strength: 26, dexterity: 12, constitution: 24, intelligence: 16, wisdom: 14, charisma: 20 }
  hitPoints: 280
  armorClass: 20
  defenses: { fortitude: 24, reflex: 19, will: 21 }
  immunities: fire
  speeds: { walk: 40, climb: 40, fly: 80 }
  items:
    - name: Bite
      icon: fangs
      rankModifier: 1
      attack: { bonus: 13 }
      reach: 15
      consequences: [{ kind: damage, dice: 2d10 + 8, damageType: piercing }]
    - name: Claw
      icon: claw-slashes
      rankModifier: 0
      attack: { bonus: 13 }
      reach: 10
      consequences: [{ kind: damage, dice: 2d6 + 8, damageType: slashing }]
    - { name: Multiattack, type: action, icon: claw-slashes, attacks: [Bite, Claw, Claw] }
    - name: Fire Breath
      type: action
      icon: dragon-breath
      rankModifier: 3
      resolution: save
      save: { ability: dexterity, difficulty: 20, half: true }
      area: { shape: cone, size: 60 }
      interruptible: true
      uses: { kind: recharge, recharge: 5 }
      consequences: [{ kind: damage, dice: 14d6, damageType: fire }]
    - name: Tail
      type: action
      icon: claw-slashes
      resolution: attack
      attack: { bonus: 13 }
      uses: { kind: legendary, max: 3 }
      consequences: [{ kind: damage, dice: 2d8 + 8, damageType: bludgeoning }]

- name: Dune Worm
  icon: worm-mouth
  color: "#8a5a34"
  notes: The first sign of it is the last.
  size: gargantuan
  abilities: { strength: 27, dexterity: 7, constitution: 22, intelligence: 1, wisdom: 8, charisma: 4 }
  hitPoints: 230
  armorClass: 18
  defenses: { fortitude: 24, reflex: 14, will: 15 }
  speeds: { walk: 40, burrow: 40 }
  traits: { reach: 10, surefooted: true }
  items:
    - name: Maw
      icon: fangs
      rankModifier: 0
      attack: { bonus: 12 }
      consequences: [{ kind: damage, dice: 4d8 + 8, damageType: piercing }]

- name: Kraken
  icon: giant-squid
  color: "#4d6b22"
  notes: Its arms reach six cells from its body.
  size: colossal
  abilities: { strength: 30, dexterity: 11, constitution: 25, intelligence: 20, wisdom: 18, charisma: 18 }
  hitPoints: 420
  armorClass: 18
  defenses: { fortitude: 26, reflex: 21, will: 20 }
  immunities: lightning
  speeds: { walk: 15, swim: 60 }
  traits: { reach: 30, opportunist: true }
  items:
    - name: Tentacle
      icon: kraken-tentacle
      rankModifier: 0
      attack: { bonus: 16 }
      consequences:
        - { kind: damage, dice: 3d6 + 10, damageType: bludgeoning }
        - { kind: grapple, escape: { ability: strength, difficulty: 20 } }
    - { name: Multiattack, type: action, icon: claw-slashes, attacks: [Tentacle, Tentacle, Tentacle] }

- name: Walking Mountain
  icon: rock-golem
  color: "#5d5470"
  notes: Everyone acts before it does. It has never needed to go first.
  size: titanic
  abilities: { strength: 30, dexterity: 5, constitution: 30, intelligence: 6, wisdom: 14, charisma: 10 }
  hitPoints: 640
  armorClass: 22
  defenses: { fortitude: 26, reflex: 14, will: 18 }
  resistances: piercing 10, slashing 10
  vulnerabilities: thunder
  immunities: poison
  speeds: { walk: 60 }
  traits: { reach: 20, surefooted: true }
  items:
    - name: Fist
      icon: punch
      rankModifier: 2
      attack: { bonus: 18 }
      consequences: [{ kind: damage, dice: 6d10 + 10, damageType: bludgeoning }]
    - name: Stamp
      type: action
      icon: quake-stomp
      rankModifier: 1
      resolution: save
      save: { ability: strength, difficulty: 22, half: true }
      area: { shape: burst, size: 30 }
      consequences:
        - { kind: damage, dice: 4d10, damageType: bludgeoning }
        - { status: prone }

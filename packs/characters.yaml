# Besides `name`, `icon` and `color` (the token's), and `items`, each key is actor data. An item is the name of one
# in a compendium, that name under `from` with changes, or a whole item, which is a weapon unless it gives a `type`.

- name: Pip
  icon: hood
  color: "#1f5fd0"
  notes: A halfling who is there and gone before the rest have drawn. Pip carries three weapons, to show how each changes the rank of an attack.
  size: small
  abilities: { strength: 10, dexterity: 18, constitution: 12, intelligence: 14, wisdom: 11, charisma: 13 }
  hitPoints: 24
  armorClass: 14
  defenses: { fortitude: 12, reflex: 15, will: 12 }
  speeds: { walk: 30 }
  skills: { acrobatics: 2 }
  items:
    - Short Sword
    - { from: Long Sword, equipped: false }
    - { from: Great Axe, equipped: false }
    - Magic Missile
    - Leather Armor

- name: Kestrel
  icon: eagle-head
  color: "#2b7fb8"
  notes: A winged scout, who pays double to rise and half to dive.
  size: medium
  abilities: { strength: 11, dexterity: 17, constitution: 12, intelligence: 10, wisdom: 15, charisma: 10 }
  hitPoints: 22
  armorClass: 13
  defenses: { fortitude: 12, reflex: 14, will: 13 }
  speeds: { walk: 30 }
  skills: { acrobatics: 2 }
  items: [Short Bow, Dagger, Flight, Padded Armor]

- name: Marrin
  icon: triton-head
  color: "#14908f"
  notes: A river priest, faster in the water than out of it.
  size: medium
  abilities: { strength: 15, dexterity: 14, constitution: 14, intelligence: 10, wisdom: 16, charisma: 11 }
  hitPoints: 28
  armorClass: 12
  defenses: { fortitude: 13, reflex: 13, will: 14 }
  speeds: { walk: 30 }
  skills: { athletics: 2 }
  items: [Trident, Mending Word, Grasping Roots, Sunlance, Swimmer, Leather Armor]

- name: Bruna
  icon: dwarf-face
  color: "#44478f"
  notes: A dwarf in mail. She is in no hurry, and nobody walks past her for free.
  size: medium
  abilities: { strength: 17, dexterity: 10, constitution: 16, intelligence: 10, wisdom: 12, charisma: 9 }
  hitPoints: 36
  armorClass: 10
  defenses: { fortitude: 14, reflex: 11, will: 12 }
  resistances: poison
  speeds: { walk: 30 }
  skills: { athletics: 2, endurance: 2 }
  items: [Warhammer, Javelin, Shove, Chain Mail, Shield, Opportunist]

- name: Ilsabet
  icon: woman-elf-face
  color: "#7a55c2"
  notes: An elf wizard. Her best spells are her slowest, so she picks her moment.
  size: medium
  abilities: { strength: 8, dexterity: 17, constitution: 12, intelligence: 18, wisdom: 13, charisma: 11 }
  hitPoints: 26
  armorClass: 13
  defenses: { fortitude: 12, reflex: 15, will: 12 }
  speeds: { walk: 30 }
  items: [Dagger, Spark, Magic Missile, Frost Ray, Quicken, Slumber, Fireburst, Falling Star, Fey Step]

- name: Corwin
  icon: visored-helm
  color: "#56708f"
  notes: A knight errant, as much at home on a cliff as in the saddle.
  size: medium
  abilities: { strength: 16, dexterity: 12, constitution: 14, intelligence: 10, wisdom: 11, charisma: 14 }
  hitPoints: 32
  armorClass: 11
  defenses: { fortitude: 14, reflex: 12, will: 13 }
  speeds: { walk: 30 }
  skills: { athletics: 3, endurance: 2 }
  items:
    - Long Sword
    - { from: Lance, equipped: false }
    - Light Crossbow
    - Drink a Potion
    - Shove
    - Breastplate
    - Climber

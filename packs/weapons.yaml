# Besides `name`, `icon` (from game-icons) and `published` (its speed modifier is FullPlate's), each key is item data.

- name: Unarmed Strike
  icon: punch
  description: A fist, a knee or a forehead.
  rankModifier: 0
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1 + @strength, damageType: bludgeoning }]

- name: Dagger
  icon: plain-dagger
  description: As quick as the hand that holds it. No weapon lands before its wielder's Personal rank.
  rankModifier: -1
  attack: { ability: dexterity, bonus: 2 }
  range: 20
  longRange: 60
  thrown: true
  consequences: [{ kind: damage, dice: 1d4 + @dexterity, damageType: piercing }]

- name: Club
  icon: wood-club
  description: A length of hard wood, thicker at one end.
  rankModifier: 0
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d4 + @strength, damageType: bludgeoning }]

- name: Sickle
  icon: sickle
  description: A farm tool that hooks round a shield.
  rankModifier: 0
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d4 + @strength, damageType: slashing }]

- name: Hand Axe
  icon: sharp-axe
  description: Short enough to hang from a belt.
  rankModifier: 0
  attack: { ability: strength, bonus: 2 }
  range: 20
  longRange: 60
  thrown: true
  consequences: [{ kind: damage, dice: 1d6 + @strength, damageType: slashing }]

- name: Short Sword
  icon: gladius
  description: A stabbing blade for close work.
  rankModifier: 0
  attack: { ability: dexterity, bonus: 2 }
  published: true
  consequences: [{ kind: damage, dice: 1d6 + @dexterity, damageType: piercing }]

- name: Scimitar
  icon: crescent-blade
  description: A light, curved blade that cuts on the draw.
  rankModifier: 0
  attack: { ability: dexterity, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d6 + @dexterity, damageType: slashing }]

- name: Rapier
  icon: stiletto
  description: Thin, straight and all point.
  rankModifier: 0
  attack: { ability: dexterity, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d8 + @dexterity, damageType: piercing }]

- name: Quarterstaff
  icon: bo
  description: A walking stick with opinions.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d6 + @strength, damageType: bludgeoning }]

- name: Mace
  icon: flanged-mace
  description: A flanged iron head on a short haft.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d6 + @strength, damageType: bludgeoning }]

- name: Spear
  icon: stone-spear
  description: The weapon of every levy.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  range: 20
  longRange: 60
  thrown: true
  consequences: [{ kind: damage, dice: 1d6 + @strength, damageType: piercing }]

- name: Trident
  icon: trident
  description: Three barbed tines, as good under water as above it.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  range: 20
  longRange: 60
  thrown: true
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: piercing }]

- name: Long Sword
  icon: broadsword
  description: A knight's sidearm.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  published: true
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: slashing }]

- name: Battle Axe
  icon: battered-axe
  description: One broad bit, swung with one hand.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: slashing }]

- name: Warhammer
  icon: warhammer
  description: Made for opening armor.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: bludgeoning }]

- name: Morningstar
  icon: spiked-mace
  description: A mace that has grown spikes.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: piercing }]

- name: Whip
  icon: whip
  description: It stings from two cells away.
  rankModifier: 1
  attack: { ability: dexterity, bonus: 2 }
  reach: 10
  consequences: [{ kind: damage, dice: 1d4 + @dexterity, damageType: slashing }]

- name: Flail
  icon: flail
  description: The head needs a moment to get going.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d10 + @strength, damageType: bludgeoning }]

- name: Great Club
  icon: bone-mace
  description: Most of a small tree.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 1d8 + @strength, damageType: bludgeoning }]

- name: Great Sword
  icon: two-handed-sword
  description: As tall as its wielder.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 2d6 + @strength, damageType: slashing }]

- name: Great Axe
  icon: battle-axe
  description: Two hands and a wide arc.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  published: true
  consequences: [{ kind: damage, dice: 1d12 + @strength, damageType: slashing }]

- name: Glaive
  icon: glaive
  description: A blade on a pole, which threatens two cells away.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  reach: 10
  consequences: [{ kind: damage, dice: 1d10 + @strength, damageType: slashing }]

- name: Halberd
  icon: halberd
  description: Axe, spike and hook on one pole.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  reach: 10
  consequences: [{ kind: damage, dice: 1d10 + @strength, damageType: slashing }]

- name: Lance
  icon: mounted-knight
  description: Best from the saddle.
  rankModifier: 2
  attack: { ability: strength, bonus: 2 }
  reach: 10
  consequences: [{ kind: damage, dice: 1d12 + @strength, damageType: piercing }]

- name: Pike
  icon: pikeman
  description: Slow to bring round, and hard to get past.
  rankModifier: 3
  attack: { ability: strength, bonus: 2 }
  reach: 15
  consequences: [{ kind: damage, dice: 1d10 + @strength, damageType: piercing }]

- name: Maul
  icon: flat-hammer
  description: Everyone sees it coming.
  rankModifier: 3
  attack: { ability: strength, bonus: 2 }
  consequences: [{ kind: damage, dice: 2d8 + @strength, damageType: bludgeoning }]

- name: Dart
  icon: dart
  description: Thrown with a flick of the wrist.
  rankModifier: 0
  attack: { ability: dexterity, bonus: 2 }
  range: 20
  longRange: 60
  consequences: [{ kind: damage, dice: 1d4 + @dexterity, damageType: piercing }]

- name: Javelin
  icon: thrown-spear
  description: A light spear for throwing.
  rankModifier: 1
  attack: { ability: strength, bonus: 2 }
  range: 30
  longRange: 120
  thrown: true
  consequences: [{ kind: damage, dice: 1d6 + @strength, damageType: piercing }]

- name: Sling
  icon: sling
  description: A strap and a stone.
  rankModifier: 1
  attack: { ability: dexterity, bonus: 2 }
  range: 30
  longRange: 120
  consequences: [{ kind: damage, dice: 1d4 + @dexterity, damageType: bludgeoning }]

- name: Short Bow
  icon: pocket-bow
  description: A hunter's bow.
  rankModifier: 1
  attack: { ability: dexterity, bonus: 2 }
  range: 80
  longRange: 320
  consequences: [{ kind: damage, dice: 1d6 + @dexterity, damageType: piercing }]

- name: Long Bow
  icon: bow-arrow
  description: A heavy draw and a long flight.
  rankModifier: 2
  attack: { ability: dexterity, bonus: 2 }
  range: 150
  longRange: 600
  consequences: [{ kind: damage, dice: 1d8 + @dexterity, damageType: piercing }]

- name: Light Crossbow
  icon: crossbow
  description: Spanned by hand.
  rankModifier: 2
  attack: { ability: dexterity, bonus: 2 }
  range: 80
  longRange: 320
  consequences: [{ kind: damage, dice: 1d8 + @dexterity, damageType: piercing }]

- name: Heavy Crossbow
  icon: crossbow
  description: Winding it takes so long that a blow can spoil the shot.
  rankModifier: 4
  attack: { ability: dexterity, bonus: 2 }
  range: 100
  longRange: 400
  interruptible: true
  consequences: [{ kind: damage, dice: 2d6 + @dexterity, damageType: piercing }]

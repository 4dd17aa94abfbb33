name: The Ring of Hours
grid: hex
size: [24, 16]
ground: night

areas:
  - { look: arena, circle: [12, 8, 7] }
  - { name: Frost, look: frost, circle: [12, 4, 1.45], terrain: { zone: slow } }
  - { name: Quickening runes, look: runes, circle: [12, 12, 1.45], terrain: { zone: fast } }
  - { name: Pillar, look: pillar, circle: [9, 6, 0.45], terrain: { solid: true } }
  - { name: Pillar, look: pillar, circle: [15, 6, 0.45], terrain: { solid: true } }
  - { name: Pillar, look: pillar, circle: [9, 10, 0.45], terrain: { solid: true } }
  - { name: Pillar, look: pillar, circle: [15, 10, 0.45], terrain: { solid: true } }
  - { name: Fallen pillar, look: rubble, circle: [12, 8, 0.55], terrain: { difficult: true } }

# The ring is open to the west and the east.
walls:
  - line:
      [
        [5.2, 5.7],
        [5.9, 4.07],
        [7.05, 2.55],
        [8.5, 1.44],
        [10.2, 0.74],
        [12, 0.5],
        [13.8, 0.74],
        [15.5, 1.44],
        [16.95, 2.55],
        [18.1, 4.07],
        [18.8, 5.7],
      ]
  - line:
      [
        [5.2, 9.3],
        [5.9, 10.93],
        [7.05, 12.45],
        [8.5, 13.56],
        [10.2, 14.26],
        [12, 14.5],
        [13.8, 14.26],
        [15.5, 13.56],
        [16.95, 12.45],
        [18.1, 10.93],
        [18.8, 9.3],
      ]

props:
  sigil: [[12, 7.5, 1.7]]
  brazier: [[4.6, 5.6, 0.36], [4.6, 9.4, 0.36], [19.4, 5.6, 0.36], [19.4, 9.4, 0.36]]
  grave: [[2.2, 3.9, 0.4], [3.4, 3, 0.4], [2, 11.3, 0.4], [21.6, 11.6, 0.4], [20.6, 12.6, 0.4], [21.8, 3.6, 0.4]]
  pine:
    [
      [0.6, 0.8, 1.7],
      [3.4, 0.2, 1.4],
      [0, 3.4, 1.1],
      [0.5, 14.6, 1.7],
      [3.4, 15.4, 1.4],
      [6.2, 16, 1.1],
      [23.4, 0.8, 1.7],
      [20.6, 0.1, 1.3],
      [23.6, 14.6, 1.7],
      [20.8, 15.6, 1.4],
      [18, 16.1, 1],
    ]

tokens:
  - { actor: Ilsabet, at: [7, 8] }
  - { actor: Marrin, at: [7, 10] }
  - { actor: Pip, at: [9, 8] }
  - { actor: Ash Sorcerer, at: [17, 8] }
  - { actor: Goblin Hexer, at: [16, 5] }
  - { actor: Pike Guard, at: [15, 9] }

lesson: |
  Two parties settle a quarrel by the old rules, on hexes. Begin the combat from the tracker.

  1. **Read the tracker.** Pip is at rank 3, Ilsabet and the hexer at 4, and the rest at 5.
  2. **Choose** [Fireburst](compendium:spells) on the sorcerer's row, begin it, and put it on the party. It resolves four ranks later.
  3. **See who can stop it.** Declaring a spell marks the enemies that could reach the caster in time.
  4. **Run from the Fireburst.** Its area stays on the map until it lands, and the tracker says who can still get out. Whoever has left by then is not harmed.
  5. **Wait with Ilsabet,** then step in once the sorcerer has begun.
  6. **Cast** [Spark](compendium:spells) at him. It is not Interruptible, so it needs no declaration, and any damage loses him the spell.
  7. **Begin** [Falling Star](compendium:spells). It passes rank 10, and lands in the next round.
  8. **Cross the frost and the runes.** One is a Slow zone, the other a Fast zone.

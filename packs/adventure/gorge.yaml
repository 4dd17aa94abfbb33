name: Harrow Gorge
size: [28, 18]
ground: shingle

areas:
  - name: River
    look: water
    polygon:
      [[12, 0], [17, 0], [17, 6], [16, 8], [16, 12], [17, 14], [17, 18], [11, 18], [11, 14], [10, 12], [10, 8], [12, 4]]
    terrain: { height: 0, depth: 15, current: 5, direction: 180 }
  - { name: Rapids, look: rapids, box: [10, 9, 6, 3], terrain: { strengthSave: 12, checkModifier: -2 } }
  - { name: Ford, look: ford, box: [11, 15, 6, 2], terrain: { height: 0, depth: 2 } }
  - { name: Scree, look: rubble, box: [18, 12, 3, 3], terrain: { difficult: true, treacherous: 12 } }
  - name: West ledge
    look: crag
    polygon: [[6, 6], [9, 6], [9, 9], [8, 11], [6, 11]]
    terrain: { height: 10, checkModifier: 2 }
  - name: West rim
    look: upland
    polygon: [[0, 0], [9, 0], [9, 5], [7, 6], [7, 11], [5, 12], [5, 18], [0, 18]]
    terrain: { height: 20 }
  - { name: Goat track, look: ramp, box: [5, 11, 2, 5], terrain: { height: 0, rampTop: 20, direction: 0 } }
  - name: East ledge
    look: crag
    polygon: [[18, 8], [22, 8], [22, 12], [18, 12]]
    terrain: { height: 10 }
  - name: East rim
    look: upland
    polygon: [[19, 0], [28, 0], [28, 18], [22, 18], [22, 15], [21, 13], [21, 8], [19, 7]]
    terrain: { height: 20 }
  - name: Harpies' rock
    look: crag
    polygon: [[24, 9], [28, 9], [28, 14], [25, 14], [24, 12]]
    terrain: { height: 40, sheer: true }
  - { look: road, line: [[-1, 6], [2, 5.2], [5, 3.7], [9, 3.5]] }
  - { look: road, line: [[4.4, 4], [4.6, 7], [5.8, 9], [6, 11]] }
  - { look: road, line: [[19, 3.5], [22, 3.7], [25, 5], [29, 4.6]] }
  - { name: Rope bridge, look: bridge, box: [9, 3, 10, 1], terrain: { deck: 20 } }

# A wall's top is an elevation, so this one stands 3 ft above the rim.
walls:
  - { line: [[20, 1], [20, 6]], top: 23 }

props:
  nest: [[26.5, 11.5, 0.9]]
  brazier: [[2.5, 8.5, 0.3]]
  barrel: [[1.5, 7.7, 0.26], [1.1, 8.2, 0.22]]
  reeds: [[10.9, 17.3, 0.6], [17.1, 17.4, 0.5], [17.2, 0.9, 0.5], [10.3, 13.6, 0.5], [11.8, 1.2, 0.4]]
  bush: [[7.3, 1, 0.5], [3.5, 12.5, 0.45], [21, 1.2, 0.45], [23, 7, 0.5], [8.2, 17.2, 0.4], [20.4, 17, 0.45]]
  tree:
    [
      [0.6, 0.8, 1.6],
      [3.4, 0.2, 1.2],
      [0.2, 12.6, 1.3],
      [1.4, 15.2, 1.2],
      [0.4, 17.6, 1.5],
      [3.1, 17.8, 1],
      [27.2, 0.6, 1.7],
      [24.4, 0.1, 1.1],
      [27.5, 17.4, 1.5],
      [24.8, 17.7, 1.1],
    ]

tokens:
  - { actor: Pip, at: [6, 3, 20] }
  - { actor: Kestrel, at: [7, 4, 20] }
  - { actor: Corwin, at: [5, 6, 20] }
  - { actor: Marrin, at: [9, 13] }
  - { actor: Warhorse, at: [3, 6, 20], friendly: true }
  - { actor: Harpy, at: [26, 11, 40] }
  - { actor: Harpy, at: [15, 6, 30] }
  - { actor: Crocodile, at: [13, 12] }
  - { actor: Giant Spider, at: [19, 9, 10] }
  - { actor: Bandit, at: [20, 3, 20] }

lesson: |
  The rims stand 20 ft above the river, and a bandit holds the far end of the only bridge from behind a low wall. Begin the combat from the tracker.

  1. **Drag Corwin over the edge** to the ledge below. He is a climber, and pays half of what Pip would.
  2. **Take the goat track** instead. A slope is walked.
  3. **Swim with Marrin.** The rapids ask for a Strength save, and the ford is only difficult ground.
  4. **Raise Kestrel** with the elevation keys while dragging. Rising is Slow, and diving is Fast.
  5. **Shoot over the low wall** with Kestrel's bow. It is 3 ft high, so the bandit has cover and his own shots are clear. Drag her up and round it, and the ruler tells where the cover ends.
  6. **Knock the flying harpy Prone.** She falls, and the river takes the worst of it.
  7. **Cross the scree,** which asks for an Acrobatics check.
  8. **Try the harpies' rock.** It is sheer, so only wings get there.
  9. **Shove an enemy over the edge** with Corwin, once one stands between him and a drop. The bridge is 20 ft above the river.
  10. **Ride the warhorse** with Corwin, then switch the movement rules to Open 4E and do it all in paces.

# `each` runs once for each selected `token`, with `api` at hand. A `command` runs as it is.

- name: Dash
  icon: run
  each: api.maneuver(token, "dash")

- name: Drop Prone or Stand
  icon: falling
  each: api.maneuver(token, "prone")

- name: Undo Move
  icon: anticlockwise-rotation
  each: api.maneuver(token, "undo")

- name: Teleport
  icon: teleport
  each: api.maneuver(token, "teleport")

- name: Sprint
  icon: sprint
  each: api.maneuver(token, "sprint")

- name: Squeeze
  icon: contract
  each: api.maneuver(token, "squeeze")

- name: Done for the Round
  icon: check-mark
  each: api.finishTurn(token)

- name: Short Rest
  icon: campfire
  each: api.rest(token, "short")

- name: Long Rest
  icon: night-sleep
  each: api.rest(token, "long")

- name: Roll Athletics
  icon: mountain-climbing
  each: api.rollCheck(token, "athletics")

- name: Roll Acrobatics
  icon: acrobatic
  each: api.rollCheck(token, "acrobatics")

- name: Toggle Slow
  icon: snail
  each: token.actor?.toggleStatusEffect("slow")

- name: Toggle Fast
  icon: wingfoot
  each: token.actor?.toggleStatusEffect("fast")

- name: Import Stat Blocks
  icon: scroll-unfurled
  command: game.system.api.openStatBlockImporter();

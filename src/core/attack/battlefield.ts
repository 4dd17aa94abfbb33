import type { Board } from "../board/board.js";
import { bodyOf, type Body } from "../board/body.js";
import { has, mountIdOf, type Creature, type Position } from "../creature/creature.js";
import type { State } from "../movement/state.js";
import { refuseInput } from "../validate.js";

/** A creature, and the space that it fills. */
export interface Figure {
  readonly creature: Creature;
  readonly body: Body;
}

/** A board and those who are on it. The defeated are not. */
export interface Battlefield {
  readonly board: Board;
  readonly figures: readonly Figure[];
}

export function battlefieldOf(board: Board, creatures: readonly Creature[]): Battlefield {
  const present = creatures.filter((creature) => !has(creature, "defeated"));
  return { board, figures: present.map((creature) => ({ creature, body: bodyOf(board, creature, present) })) };
}

export function mountOf({ figures }: Battlefield, rider: Creature): Creature | undefined {
  const id = mountIdOf(rider);
  return id === undefined ? undefined : figures.find(({ creature }) => creature.id === id)?.creature;
}

/** A creature where it is, or as it would be in another position, on its mount if it has one. */
export function figureOf(battlefield: Battlefield, creature: Creature, at?: Position): Figure {
  const carrier = mountOf(battlefield, creature) ?? creature;
  return { creature, body: bodyOf(battlefield.board, at ? { ...carrier, at } : carrier) };
}

/** Whether they are one creature, or a rider and its mount. */
export const goTogether = (one: Creature, other: Creature): boolean =>
  one.id === other.id || mountIdOf(one) === other.id || mountIdOf(other) === one.id;

export const canThreaten = (creature: Creature): boolean =>
  !has(creature, "incapacitated") && !has(creature, "defeated");

export function creatureIn(state: State, id: string): Creature {
  return state.find(id) ?? refuseInput("id", "that of the mover or of one of the others", id);
}

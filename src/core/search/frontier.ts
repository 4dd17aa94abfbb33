import FlatQueue from "flatqueue";
import { HAZARD } from "./keys.js";

const SLOT_BITS = 8;
/** Brings both the cost in a key and its hazards into the whole numbers. */
const SPREAD = 4096 + 1 / HAZARD;

/** The entries that wait under one key, which is NaN while it is not in use. */
class Stack {
  readonly entries: number[] = [];
  size = 0;
  constructor(public key: number) {}
}

const UNUSED = new Stack(NaN);
const LAST = new Stack(Infinity);

/**
 * The nodes that wait to be expanded, lowest key first and, among equals, newest first. Paths on a grid have few
 * different costs, so nodes of one key share a stack, and only the stacks go through a heap.
 */
export class Frontier {
  private readonly heap = new FlatQueue<Stack>();
  /** The stack that was last taken for a key, by its hash. A miss only takes a second stack for that key. */
  private readonly slots = Array.from({ length: 1 << SLOT_BITS }, () => UNUSED);
  private readonly spares: Stack[] = [];
  private lowest = LAST;

  get lowestKey(): number {
    return this.lowest.key;
  }

  clear(): void {
    for (let index = 0; index < this.heap.length; index++) this.release(this.heap.ids[index]);
    this.heap.clear();
    this.lowest = LAST;
  }

  push(node: number, key: number): void {
    const slot = Math.imul((key * SPREAD) | 0, 0x9e3779b1) >>> (32 - SLOT_BITS);
    const known = this.slots[slot];
    const stack = known.key === key ? known : this.addStack(key, slot);
    stack.entries[stack.size++] = node;
  }

  /** The next node, or −1 when none is left whose key is below the bound. */
  pop(bound: number): number {
    for (let stack = this.lowest; stack.key < bound; stack = this.dropStack())
      if (stack.size > 0) return stack.entries[--stack.size];
    return -1;
  }

  // What is seldom needed stands apart, so that `push` and `pop` are small enough to be inlined.
  private addStack(key: number, slot: number): Stack {
    const stack = (this.slots[slot] = this.spares.pop() ?? new Stack(key));
    stack.key = key;
    this.heap.push(stack, key);
    if (key < this.lowest.key) this.lowest = stack;
    return stack;
  }

  private dropStack(): Stack {
    this.release(this.lowest);
    this.heap.pop();
    return (this.lowest = this.heap.peek() ?? LAST);
  }

  private release(stack: Stack): void {
    stack.key = NaN;
    stack.size = 0;
    this.spares.push(stack);
  }
}

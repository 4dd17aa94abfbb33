import FlatQueue from "flatqueue";

const NONE = -1;
const SLOT_BITS = 8;

/** The entries that wait under one key, which is NaN once they are gone. */
class Stack {
  top = NONE;
  constructor(public key: number) {}
}

const SPENT = new Stack(NaN);
const LAST = new Stack(Infinity);

/**
 * The nodes that wait to be expanded, lowest key first and, among equals, newest first. Paths on a grid have few
 * different costs, so nodes of one key share a stack, and only the stacks go through a heap.
 */
export class Frontier {
  private readonly heap = new FlatQueue<Stack>();
  /** The stack that was last made for a key, by its hash. A miss only makes a second stack for that key. */
  private readonly slots = Array.from({ length: 1 << SLOT_BITS }, () => SPENT);
  /** A node and then the entry below it, for each entry. */
  private entries = new Int32Array(4096);
  private size = 0;
  private lowest = LAST;

  get lowestKey(): number {
    return this.lowest.key;
  }

  clear(): void {
    for (let index = 0; index < this.heap.length; index++) this.heap.ids[index].key = NaN;
    this.heap.clear();
    this.size = 0;
    this.lowest = LAST;
  }

  push(node: number, key: number): void {
    const slot = Math.imul((key * 4096) | 0, 0x9e3779b1) >>> (32 - SLOT_BITS);
    const known = this.slots[slot];
    const stack = known.key === key ? known : this.addStack(key, slot);
    const entry = this.size;
    const entries = entry < this.entries.length ? this.entries : this.addRoom();
    entries[entry] = node;
    entries[entry + 1] = stack.top;
    stack.top = entry;
    this.size = entry + 2;
  }

  /** The next node, or −1 when none is left whose key is below the bound. */
  pop(bound: number): number {
    for (let stack = this.lowest; stack.key < bound; stack = this.dropStack()) {
      const entry = stack.top;
      if (entry === NONE) continue;
      stack.top = this.entries[entry + 1];
      return this.entries[entry];
    }
    return NONE;
  }

  // What is seldom needed stands apart, so that `push` and `pop` are small enough to be inlined.
  private addRoom(): Int32Array {
    const larger = new Int32Array(2 * this.size);
    larger.set(this.entries);
    return (this.entries = larger);
  }

  private addStack(key: number, slot: number): Stack {
    const stack = (this.slots[slot] = new Stack(key));
    this.heap.push(stack, key);
    if (key < this.lowest.key) this.lowest = stack;
    return stack;
  }

  private dropStack(): Stack {
    this.lowest.key = NaN;
    this.heap.pop();
    return (this.lowest = this.heap.peek() ?? LAST);
  }
}

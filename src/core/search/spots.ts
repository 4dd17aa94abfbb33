const FIRST_BITS = 10;

/** Numbers the spots off the surface as they are first met, so that the sky takes memory only where it is searched. */
export class RaisedSpots {
  readonly cells: number[] = [];
  readonly levels: number[] = [];
  /** An open hash table of one more than each spot's number. */
  private slots = new Int32Array(0);
  private bits = FIRST_BITS - 2;

  get count(): number {
    return this.cells.length;
  }

  /** A spot's number, or −1 if it has none yet. */
  find(cell: number, level: number): number {
    return this.count === 0 ? -1 : this.slots[this.slotOf(cell, level)] - 1;
  }

  numberOf(cell: number, level: number): number {
    if (this.cells.length * 2 >= this.slots.length) this.grow();
    const slot = this.slotOf(cell, level);
    const known = this.slots[slot];
    if (known !== 0) return known - 1;
    this.levels.push(level);
    return (this.slots[slot] = this.cells.push(cell)) - 1;
  }

  /** The slot that a spot has, or would be given. */
  private slotOf(cell: number, level: number): number {
    const { cells, levels, slots } = this;
    let slot = Math.imul(cell + Math.imul(level, 0x3d4d51), 0x9e3779b1) >>> (32 - this.bits);
    while (slots[slot] !== 0 && (cells[slots[slot] - 1] !== cell || levels[slots[slot] - 1] !== level))
      slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private grow(): void {
    const slots = (this.slots = new Int32Array(1 << (this.bits += 2)));
    this.cells.forEach((cell, number) => (slots[this.slotOf(cell, this.levels[number])] = number + 1));
  }
}

/** What Foundry adds to JavaScript's own types. [api primitives] */

declare global {
  interface Math {
    clamp(value: number, min: number, max: number): number;
  }
  interface NumberConstructor {
    isNumeric(value: unknown): boolean;
  }
  interface Number {
    toNearest(interval?: number, method?: "round" | "floor" | "ceil"): number;
    signedString(): string;
  }
  interface String {
    capitalize(): string;
  }
  interface Array<T> {
    filterJoin(this: T[], separator: string): string;
  }
  interface Set<T> {
    intersects(other: Set<T>): boolean;
    first(): T | undefined;
    some(test: (value: T) => unknown): boolean;
    every(test: (value: T) => unknown): boolean;
    find(test: (value: T) => unknown): T | undefined;
    filter(test: (value: T) => unknown): Set<T>;
    map<U>(transform: (value: T) => U): Set<U>;
  }
}

function extend<T extends object>(target: T, methods: Partial<Omit<T, "valueOf">> & ThisType<T>): void {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(target, name, { value, writable: true });
}

extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });

extend(Number, {
  isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
});

extend(Number.prototype, {
  signedString() {
    return (Number(this) < 0 ? "" : "+") + this.toLocaleString();
  },
  toNearest(interval = 1, method = "round") {
    return Number((Math[method](Number((Number(this) / interval).toFixed(8))) * interval).toFixed(8));
  },
});

extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
});

extend<unknown[]>(Array.prototype, {
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
});

extend<Set<unknown>>(Set.prototype, {
  intersects(other) {
    return this.some((value) => other.has(value));
  },
  first() {
    return this.values().next().value;
  },
  some(test) {
    return [...this].some(test);
  },
  every(test) {
    return [...this].every(test);
  },
  find(test) {
    return [...this].find(test);
  },
  filter(test) {
    return new Set([...this].filter(test));
  },
  map(transform) {
    return new Set([...this].map(transform));
  },
});

export {};

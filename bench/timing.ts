import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

/** `--cpu` counts the process's own time, for a machine that is busy with other work. */
const countsCpu = process.argv.includes("--cpu");

/** In milliseconds. */
export function now(): number {
  if (!countsCpu) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1];

/** The median milliseconds of each job. They take turns, so that a busy machine slows all alike. */
export function race(jobs: (() => unknown)[], rounds: number, warmUps = 2): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = -warmUps; round < rounds; round++) {
    jobs.forEach((job, index) => {
      const start = now();
      job();
      if (round >= 0) times[index].push(now() - start);
    });
  }
  return times.map(median);
}

const held: unknown[] = [];

/** The megabytes that what `make` returns keeps alive. */
export function memoryOf(make: () => unknown): number {
  const used = (): number => {
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  held.push(make());
  const megabytes = (used() - before) / 2 ** 20;
  held.pop();
  return megabytes;
}

export function printTable(title: string, header: string[], rows: Row[]): void {
  const text = (value: string | number): string =>
    typeof value === "string" ? value : String(Number(value.toPrecision(3)));
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(text).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export type Row = (string | number)[];

/** Adds a row with our mean time, and the geometric mean of each ratio, so that no one map outweighs the rest. */
export function withTotal(rows: Row[], name: string): Row[] {
  const column = (index: number): number[] => rows.map((row) => Number(row[index]));
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const ratios = rows[0].slice(2).map((_, index) => Math.exp(mean(column(index + 2).map(Math.log))));
  return [...rows, [`**${name}**`, mean(column(1)), ...ratios]];
}

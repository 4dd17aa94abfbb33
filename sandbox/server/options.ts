import { parseArgs } from "node:util";
import type { Generation } from "../common/protocol.js";
import type { Source } from "../common/utils.js";
import { SWITCHES, type SwitchName } from "../switches.js";

export interface ServerOptions {
  systemFolder: string;
  /** Undefined when any port will do. */
  port: number | undefined;
  /** Undefined when the saved world decides. */
  generation: Generation | undefined;
  switches: SwitchName[];
  /** Each page's round trip, in milliseconds. */
  lag: number;
  /** "adventure", "empty" or the path of a saved world. */
  world: string;
  /** Where the world is kept. Undefined for a throwaway. */
  dataFolder: string | undefined;
  settings: Source;
}

function readSwitch(name: string): SwitchName {
  if (Object.hasOwn(SWITCHES, name)) return name as SwitchName;
  throw new Error(`There is no switch "${name}". Choose from: ${Object.keys(SWITCHES).join(", ")}.`);
}

function readSetting(text: string): [string, unknown] {
  const [, key, value] = /^(\w[\w-]*\.[^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key) throw new Error(`--setting takes namespace.key=value, not "${text}".`);
  try {
    return [key, JSON.parse(value)];
  } catch {
    // A word needs no quotes.
    return [key, value];
  }
}

function readGeneration(text: string): Generation {
  const generation = Number(text);
  if (generation === 13 || generation === 14) return generation;
  throw new Error(`--foundry takes 13 or 14, not "${text}".`);
}

function readNumber(option: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`--${option} takes a number from 0 to ${most}, not "${text}".`);
}

export function readOptions(args: string[]): ServerOptions {
  const { values } = parseArgs({
    args,
    options: {
      system: { type: "string" },
      port: { type: "string" },
      foundry: { type: "string" },
      lag: { type: "string", default: "0" },
      world: { type: "string" },
      data: { type: "string" },
      switch: { type: "string", multiple: true, default: [] },
      setting: { type: "string", multiple: true, default: [] },
    },
  });
  if (values.data === "") throw new Error("--data takes a folder.");
  const isThrowaway = values.world !== undefined;
  if (isThrowaway && values.data) throw new Error("Give --world or --data, not both: a --world is never saved.");
  if (!values.system) throw new Error("--system takes the folder of a built game system.");
  return {
    systemFolder: values.system,
    port: values.port === undefined ? undefined : readNumber("port", values.port, 65_535),
    generation: values.foundry === undefined ? undefined : readGeneration(values.foundry),
    switches: values.switch.map(readSwitch),
    lag: readNumber("lag", values.lag, 10_000),
    world: values.world ?? "adventure",
    dataFolder: isThrowaway ? undefined : (values.data ?? "fleetfoot-sandbox"),
    settings: Object.fromEntries(values.setting.map(readSetting)),
  };
}

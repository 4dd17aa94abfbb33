import { parseArgs } from "node:util";
import type { Generation } from "../common/protocol.js";
import type { Source } from "../common/utils.js";
import { SWITCHES, type SwitchName } from "../switches.js";

export interface ServerOptions {
  systemFolder: string;
  /** Undefined when any port will do. */
  port: number | undefined;
  generation: Generation;
  switches: SwitchName[];
  /** Each page's round trip, in milliseconds. */
  lag: number;
  /** "adventure", "empty" or the path of a saved world. */
  world: string;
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
      foundry: { type: "string", default: "13" },
      lag: { type: "string", default: "0" },
      world: { type: "string", default: "adventure" },
      switch: { type: "string", multiple: true, default: [] },
      setting: { type: "string", multiple: true, default: [] },
    },
  });
  const generation = Number(values.foundry);
  if (generation !== 13 && generation !== 14) throw new Error(`--foundry takes 13 or 14, not "${values.foundry}".`);
  if (!values.system) throw new Error("--system takes the folder of a built game system.");
  return {
    systemFolder: values.system,
    port: values.port === undefined ? undefined : readNumber("port", values.port, 65_535),
    generation,
    switches: values.switch.map(readSwitch),
    lag: readNumber("lag", values.lag, 10_000),
    world: values.world,
    settings: Object.fromEntries(values.setting.map(readSetting)),
  };
}

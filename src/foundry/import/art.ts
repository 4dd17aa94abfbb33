import type { StatBlock } from "../../core/index.js";
import { assetPath } from "../host/system.js";
import { nameOf } from "./npc-name.js";
import { store } from "./uploads.js";

/** The words of an action's name that each picture in `assets/import/actions` stands for. The first that fits is taken. */
const ACTION_ICONS = Object.entries({
  multiattack: /multi-? ?attack/,
  breath: /breath|spit|spray|exhale/,
  bite: /bite|fang|jaw|beak|maw|gnaw|swallow|peck/,
  claw: /claw|talon|rend|rake|pincer/,
  sting: /sting|spine|spike|quill/,
  tail: /tail|constrict|coil/,
  tentacle: /tentacle|tendril|pseudopod|tongue|vine/,
  horn: /horn|gore|tusk|ram\b|antler/,
  hoof: /hoo[fv]|stomp|trample|kick/,
  slam: /slam|fist|punch|smash|crush|pummel/,
  rock: /rock|boulder|stone/,
  web: /web|net\b/,
  gaze: /gaze|glare|eye|stare|presence|visage|charm/,
  touch: /touch|drain|grasp/,
  ray: /ray|bolt|beam|blast|burst|flame/,
  roar: /roar|howl|shriek|scream|wail|song|moan/,
  wing: /wing/,
  move: /move|teleport|step|leap|shift|charge/,
});

const lettersOf = (name: string) => name.toLowerCase().replace(/\(.*|[^a-z]/g, "");

/** The picture of the compendium's weapon that the name ends with, as "Flaming Longsword" does, or else of its kind. */
export function itemPictureOf(name: string, weapons: { name: string; img: string }[]): string | undefined {
  const weapon = weapons.find((each) => lettersOf(name).endsWith(lettersOf(each.name)));
  const wording = name.toLowerCase().replace(/\(.*/, "");
  const [kind] = ACTION_ICONS.find(([, words]) => words.test(wording)) ?? [];
  return weapon?.img ?? (kind && assetPath(`import/actions/${kind}.svg`));
}

function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\d][\p{L}\d']*/gu) ?? [];
  const letters =
    words.length > 1 ? [words[0], words.at(-1)].map((word = "") => [...word][0].toUpperCase()) : [...(words[0] ?? "")];
  return letters.slice(0, 2).join("");
}

const badge = (initials: string) =>
  `<rect x="146" y="366" width="220" height="132" rx="44" fill="#1d1a17" stroke="#efe6cf" stroke-width="12"/>` +
  `<text x="256" y="468" fill="#fff" font-family="sans-serif" font-size="100" font-weight="700" text-anchor="middle">${initials}</text>`;

async function drawToken(picture: string, initials: string, fileName: string): Promise<string> {
  const response = await fetch(picture);
  if (!response.ok || !initials) return picture;
  const svg = (await response.text()).replace("</svg>", `${badge(initials)}</svg>`);
  return (await store("tokens", new File([svg], fileName, { type: "image/svg+xml" }))) ?? picture;
}

/** Gives each creature the picture of its type, with its initials. Creatures that are alike in both share one file. */
export function tokenPainter(): (block: StatBlock) => Promise<string> {
  const drawn = new Map<string, Promise<string>>();
  return (block) => {
    const { type = "unknown" } = block;
    const picture = assetPath(`import/types/${type}.svg`);
    const initials = initialsOf(nameOf(block));
    // By code, since some disks do not tell "Go" from "GO".
    const fileName = `${[type, ...[...initials].map((letter) => letter.codePointAt(0)?.toString(16))].join("-")}.svg`;
    // A world that takes no uploads still gets its creatures, without the initials.
    const path = drawn.get(fileName) ?? drawToken(picture, initials, fileName).catch(() => picture);
    drawn.set(fileName, path);
    return path;
  };
}

import { expect, test } from "vitest";
import { forecast } from "../../src/core/index.js";
import { SAMPLE_MAPS, sampleMap } from "../support/sample-maps.js";
import { bow, club, hero, monster, nearestAndHit, slowBlast, staged } from "../unit/planning/cast.js";
import { playRandomFights } from "../unit/planning/random-fights.js";

const [BATCHES, FIGHTS] = [20, 50];
const FIRST_SEEDS = Array.from({ length: BATCHES }, (_, batch) => 100 + batch * FIGHTS);

test.each(FIRST_SEEDS)(`no proposal is refused in ${FIGHTS} random fights from seed %i`, (seed) =>
  expect(playRandomFights(seed, FIGHTS)).toEqual([]),
);

const GROUP = [
  { items: [club], hitPoints: 30, armorClass: 14 },
  { items: [bow, club], hitPoints: 16, armorClass: 12 },
  {
    items: [
      { ...bow, range: 30 },
      { ...slowBlast, uses: { kind: "encounter", max: 1 } },
    ],
    hitPoints: 14,
    armorClass: 11,
  },
];

test.each(SAMPLE_MAPS.flatMap((map) => ["psr", "open4e"].map((rules) => [map, rules])))(
  "on the %s under %s, proposals win three mirrored fights in five against walking to the nearest and hitting it",
  (map, rules) => {
    const { board, places } = sampleMap(map);
    const [west, east] = [
      places.slice(0, 3),
      map === "gorge"
        ? [
            [20, 3, 20],
            [21, 4, 20],
            [22, 3, 20],
          ]
        : places.slice(-3),
    ];
    const side = (make, name, ats) =>
      GROUP.map((fields, index) => [
        `${name}${index}`,
        make(ats[index], { ...fields, rank: 5, maxHitPoints: fields.hitPoints }),
      ]);
    const fight = staged(Object.fromEntries([...side(hero, "a", west), ...side(monster, "b", east)]), {
      picture: board,
      rules,
    });
    // Each side of the map is played by each in turn.
    const won = ["friendly", "hostile"].map((own) => {
      const policy = (now, who) => (now.table.pieceOf(who).side === own ? undefined : nearestAndHit(now, who));
      return forecast(fight, { fights: 50, policy }).wins[own];
    });
    console.log(map, rules, won);
    expect(won[0] + won[1]).toBeGreaterThanOrEqual(60);
  },
);

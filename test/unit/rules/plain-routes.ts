// A plain, slow way to find routes without a grid, which shares no code with the search. Points are the mover's middle.

const FOOT = 0.2;
const cross = ([ax, ay], [bx, by], [x, y]) => (bx - ax) * (y - ay) - (by - ay) * (x - ax);
const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
const edgesOf = (ring) => ring.map((corner, index) => [corner, ring[(index + 1) % ring.length]]);
const crosses = (a, b, c, d) => cross(a, b, c) * cross(a, b, d) < 1e-12 && cross(c, d, a) * cross(c, d, b) < 0;

function awayFrom(point, a, b) {
  const along = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
  return distance(point, between(a, b, Math.max(0, Math.min(1, along || 0))));
}

const gapBetween = (a, b, c, d) =>
  crosses(a, b, c, d) ? 0 : Math.min(awayFrom(a, c, d), awayFrom(b, c, d), awayFrom(c, a, b), awayFrom(d, a, b));

/** The lines that the middle must keep a foot from, so that the square between the centres of its cells does. */
export function linesOf(walls, side = 1) {
  const bulk = (side - 1) / 2;
  const square = [
    [-bulk, -bulk],
    [bulk, -bulk],
    [bulk, bulk],
    [-bulk, bulk],
  ];
  const plus = (point, [x, y]) => [point[0] + x, point[1] + y];
  const around = ({ from, to }) => [
    ...square.map((corner) => [plus(from, corner), plus(to, corner)]),
    ...[from, to].flatMap((end) => edgesOf(square.map((corner) => plus(end, corner)))),
  ];
  return walls.filter(({ open }) => !open).flatMap((wall) => (bulk ? around(wall) : [[wall.from, wall.to]]));
}

const isFar = (a, b, c, d) =>
  [0, 1].some(
    (axis) =>
      Math.min(a[axis], b[axis]) > Math.max(c[axis], d[axis]) + FOOT ||
      Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) - FOOT,
  );
const keepsClear = (lines, a, b) => lines.every(([c, d]) => isFar(a, b, c, d) || gapBetween(a, b, c, d) >= FOOT - 1e-9);

/** Whether a creature with its middle at a point is a foot from every wall. */
export const isRoomy = (walls, side, [x, y]) =>
  keepsClear(linesOf(walls, side), [x, y], [x, y]) &&
  walls.every(({ from, to, open }) => open || awayFrom([x, y], from, to) > ((side - 1) / 2) * Math.SQRT2);

/** The corners of an octagon round each end of a line, which keeps just a foot from it. */
function pointsRound(lines) {
  const radius = FOOT / Math.cos(Math.PI / 8);
  const ends = new Map(lines.flat().map((end) => [end.join(), end]));
  const angles = Array.from({ length: 8 }, (_, index) => ((index + 0.5) * Math.PI) / 4);
  return [...ends.values()].flatMap(([x, y]) =>
    angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]),
  );
}

/** Just inside and just outside each area, all along its outline. */
function pointsAlong(areas, spacing) {
  return areas.flatMap(({ polygon }) => {
    const middle = [0, 1].map((axis) => polygon.reduce((sum, corner) => sum + corner[axis], 0) / polygon.length);
    return edgesOf(polygon).flatMap(([a, b]) => {
      const count = Math.ceil(distance(a, b) / spacing);
      const points = Array.from({ length: count }, (_, index) => between(a, b, index / count));
      return points.flatMap((point) => [between(middle, point, 1 + 1e-4), between(middle, point, 1 - 1e-4)]);
    });
  });
}

export const areasAt = (areas, point) =>
  areas.filter(({ polygon }) =>
    polygon.every((corner, at) => cross(corner, polygon[(at + 1) % polygon.length], point) > 0),
  );

/** Under the PSR, for a creature with only a walking speed, over convex areas that are difficult, high or solid. */
function feetOver(areas, edges, a, b) {
  const cuts = edges.flatMap(([c, d]) =>
    crosses(a, b, c, d) ? [cross(c, d, a) / (cross(c, d, a) - cross(c, d, b))] : [],
  );
  const ends = [0, ...cuts.sort((one, other) => one - other), 1];
  let [feet, height] = [0, undefined];
  for (let index = 1; index < ends.length; index++) {
    const point = between(a, b, (ends[index - 1] + ends[index]) / 2);
    const under = areasAt(areas, point);
    if (under.some(({ solid }) => solid)) return Infinity;
    const next = under.findLast((area) => area.height !== undefined)?.height ?? 0;
    feet += 5 * distance(a, b) * (ends[index] - ends[index - 1]) * (under.some(({ difficult }) => difficult) ? 2 : 1);
    feet += 2 * Math.abs(next - (height ?? next));
    height = next;
  }
  return feet;
}

/** Gives the feet of the cheapest way from `start` to any goal that keeps a foot from walls and rock, or `Infinity`. */
export function plainRoutes({ columns, rows, walls = [], areas = [] }, start, { side = 1, spacing = 0.25 } = {}) {
  const [rocks, passable] = [true, false].map((isRock) => areas.filter(({ solid = false }) => solid === isRock));
  const lines = [...linesOf(walls, side), ...rocks.flatMap(({ polygon }) => edgesOf(polygon))];
  const edges = areas.flatMap(({ polygon }) => edgesOf(polygon));
  const points = [start, ...pointsRound(lines), ...pointsAlong(passable, spacing)].filter(
    (point) => point[0] > 0 && point[1] > 0 && point[0] < columns && point[1] < rows && keepsClear(lines, point, point),
  );
  const costs = points.map((point) => (point === start ? 0 : Infinity));
  const through = (index, to, most) => {
    if (costs[index] + 5 * distance(points[index], to) >= most || !keepsClear(lines, points[index], to)) return most;
    return Math.min(most, costs[index] + feetOver(areas, edges, points[index], to));
  };
  for (const waiting = new Set(points.keys()); waiting.size;) {
    const nearest = [...waiting].reduce((one, other) => (costs[other] < costs[one] ? other : one));
    waiting.delete(nearest);
    for (const other of waiting) costs[other] = through(nearest, points[other], costs[other]);
  }
  return (goal) => points.reduce((most, _, index) => through(index, goal, most), Infinity);
}

// Cover and areas straight from the rules: every line is held against every wall, cell and creature of the board.
const TINY = 1e-8;
const SIDES = { large: 2, huge: 3 };

const minus = (one, other) => one.map((value, axis) => value - other[axis]);
const cross = (one, other) => one[0] * other[1] - one[1] * other[0];
const dot = (one, other) => one.reduce((sum, value, axis) => sum + value * other[axis], 0);
const mean = (points) => points[0].map((_, axis) => points.reduce((sum, each) => sum + each[axis], 0) / points.length);
const between = (from, to, share) => from.map((value, axis) => value + (to[axis] - value) * share);

/** Whether a line has a point at which none of these linear functions is below zero. */
function meets(from, to, bounds) {
  let [start, end] = [0, 1];
  for (const bound of bounds) {
    const [first, last] = [bound(from) + TINY, bound(to) + TINY];
    if (first < 0 && last < 0) return false;
    if (first < 0) start = Math.max(start, first / (first - last));
    if (last < 0) end = Math.min(end, first / (first - last));
  }
  return start <= end;
}

const prism = (corners, bottom, top) => [
  ...corners.map((corner, index) => {
    const side = minus(corners[(index + 1) % corners.length], corner);
    return (point) => cross(side, minus(point, corner));
  }),
  (point) => point[2] - Math.max(bottom, -1e6),
  (point) => Math.min(top, 1e6) - point[2],
];

const sheet = ({ from: [x, y], to: [toX, toY], top = 1e6 }) => [
  (point) => cross([toX - x, toY - y], [point[0] - x, point[1] - y]),
  (point) => -cross([toX - x, toY - y], [point[0] - x, point[1] - y]),
  (point) => point[0] - Math.min(x, toX),
  (point) => Math.max(x, toX) - point[0],
  (point) => point[1] - Math.min(y, toY),
  (point) => Math.max(y, toY) - point[1],
  (point) => top - point[2],
];

export function plainly(board, walls, creatures) {
  const isHex = board.grid.startsWith("hex");
  const cells = Array.from({ length: board.columns * board.rows }, (_, index) => [
    index % board.columns,
    Math.floor(index / board.columns),
  ]);
  const bulks = cells.map((cell) => {
    const { solid, bed } = board.groundAt(...cell);
    return prism(board.cornersOf(cell), -Infinity, solid ? Infinity : bed);
  });
  const decks = cells.flatMap((cell) => {
    const { deck, bed } = board.groundAt(...cell);
    return deck > bed ? [prism(board.cornersOf(cell), deck, deck)] : [];
  });
  const onMap = (from, to) => [...bulks, ...decks].some((bounds) => meets(from, to, bounds));
  const faces = ({ blocks, from, to }, point) =>
    !blocks || Math.sign(cross(minus(to, from), minus(point, from))) === (blocks === "left" ? -1 : 1);
  const wallsOn = (from, to) => walls.filter((wall) => faces(wall, from) && meets(from, to, sheet(wall)));
  const isStopped = (from, to, isMelee = false) =>
    onMap(from, to) || wallsOn(from, to).some((wall) => isMelee || !wall.seeThrough);

  const sideOf = ({ size }) => SIDES[size] ?? 1;
  const centresOf = (creature) => board.cellsUnder(creature).map((cell) => board.centreOf(cell));
  const heightOf = (creature, share) => creature.at[2] + share * 5 * sideOf(creature);
  const spaceOf = (creature) =>
    board.cellsUnder(creature).map((cell) => prism(board.cornersOf(cell), creature.at[2], heightOf(creature, 1)));

  function quartersOf(creature) {
    const centres = centresOf(creature);
    const middle = [...mean(centres), heightOf(creature, 0.25)];
    const inTheWay = [...bulks, ...walls.map(sheet)].filter((bounds) => !meets(middle, middle, bounds));
    const offset = { 1: 0.25, 4: 0.5, 9: 0.75, 3: 7 / 16, 7: 11 / 16 }[centres.length];
    return [-offset, offset].flatMap((across) =>
      [-offset, offset].map((down) => {
        let point = [middle[0] + across, middle[1] + down, middle[2]];
        while (inTheWay.some((bounds) => meets(middle, point, bounds))) point = between(middle, point, 0.5);
        return point.slice(0, 2);
      }),
    );
  }

  function degreeFrom(eye, target, screens, isMelee) {
    const marks = quartersOf(target).flatMap((point) => [0.25, 0.75].map((up) => [...point, heightOf(target, up)]));
    const spaces = screens
      .filter((each) => each.size !== "tiny" && !each.conditions.includes("prone"))
      .flatMap(spaceOf);
    const clear = marks.filter((mark) => !isStopped(eye, mark, isMelee));
    const open = clear.filter((mark) => !wallsOn(eye, mark).length && !spaces.some((each) => meets(eye, mark, each)));
    return !clear.length ? 3 : clear.length <= 2 ? 2 : open.length <= 4 ? 1 : 0;
  }
  const NAMES = ["none", "half", "three-quarters", "total"];

  function cover(attacker, target, isMelee) {
    const screens = creatures.filter((each) => each !== attacker && each !== target);
    const eyes = quartersOf(attacker).map((point) => [...point, heightOf(attacker, 0.9)]);
    return NAMES[Math.min(...eyes.map((eye) => degreeFrom(eye, target, screens, isMelee)))];
  }

  // Shapes are measured in feet, on the levels.
  const squeeze = ["-q", "-r"].map((end) => (board.grid.endsWith(end) ? Math.sqrt(0.75) : 1));
  const inFeet = ([x, y, z]) => [5 * x * squeeze[0], 5 * y * squeeze[1], z];
  const apart = (one, other) => Math.hypot(...minus(inFeet(one), inFeet(other)));
  const cubeOf = (creature) =>
    centresOf(creature).flatMap((point) =>
      Array.from({ length: sideOf(creature) }, (_, up) => [...point, 5 * (board.levelOf(creature.at[2]) + up) + 2.5]),
    );
  function stepsApart(one, other) {
    const [x, y, z] = minus(one, other).map(Math.abs);
    const across = !isHex ? Math.max(x, y) : squeeze[1] < 1 ? Math.max(y, x + y / 2) : Math.max(x, y + x / 2);
    return Math.max(across, z / 5);
  }

  function shapeOf(user, { shape, size, at, width = 5 }) {
    const own = cubeOf(user);
    const centre = at && [...board.centreOf(at), at[2] + 2.5];
    const middle = [...mean(centresOf(user)), heightOf(user, 0.5)];
    if (shape === "sphere") return [centre, (point) => apart(point, centre) <= size + TINY];
    if (shape === "burst" && at) return [centre, (point) => stepsApart(point, centre) <= size / 5];
    const stepsTo = (point) => Math.min(...own.map((each) => stepsApart(each, point)));
    if (shape === "burst") return [middle, (point) => stepsTo(point) > 0 && stepsTo(point) <= size / 5];
    if (shape === "cube") {
      const block = cubeOf({ at, size: ["medium", "large", "huge"][size / 5 - 1] });
      const source = block.some((point) => stepsTo(point) <= 1) ? middle : mean(block);
      return [source, (point) => block.some((each) => apart(each, point) < TINY)];
    }
    const least = Math.min(...own.map((each) => apart(each, centre)));
    const source = mean(own.filter((each) => apart(each, centre) < least + TINY));
    const axis = minus(inFeet(centre), inFeet(source)).map((value) => value / apart(centre, source));
    const corners = board.cornersOf([0, 0]).map(([x, y]) => [x - 0.5 + source[0], y - 0.5 + source[1]]);
    const shares = prism(corners, source[2] - 2.5, source[2] + 2.5).map(
      (bound) => bound(source) / (bound(source) - bound(centre)),
    );
    const begins = Math.min(...shares.filter((share) => share > 0)) * apart(centre, source);
    const holds = (point) => {
      const vector = minus(inFeet(point), inFeet(source));
      const along = dot(vector, axis) - begins;
      const aside = Math.hypot(...vector.map((value, index) => value - axis[index] * dot(vector, axis)));
      return along > 1e-6 && along <= size + 1e-6 && aside <= (shape === "cone" ? along / 2 + 1.25 : width / 2) + 1e-6;
    };
    return [[source[0], source[1], source[2] + user.at[2] - 5 * board.levelOf(user.at[2])], holds];
  }

  function area(user, shape) {
    const [aimed, holds] = shapeOf(user, shape);
    const isOnWall = onMap(aimed, aimed) || walls.some((wall) => !wall.seeThrough && meets(aimed, aimed, sheet(wall)));
    const towards = [...mean(centresOf(user)), aimed[2]];
    const source = aimed.map((value, axis) => value + (isOnWall ? Math.sign(towards[axis] - value) / 1024 : 0));
    const lifted = ([x, y, z]) => [x, y, z + 5];
    const canLift = (point) => !decks.some((bounds) => meets(point, lifted(point), bounds));
    const isIn = (point) =>
      point[2] > board.groundAt(...board.cellAt(point))?.bed &&
      point[2] - 2.5 <= board.ceiling &&
      holds(point) &&
      (!isStopped(source, point) || (canLift(source) && canLift(point) && !isStopped(lifted(source), lifted(point))));
    const elevations = Array.from({ length: 12 }, (_, index) => 5 * index - 25);
    const caught = creatures.filter((each) => cubeOf(each).some(isIn));
    const screens = creatures.filter((each) => !spaceOf(each).some((bounds) => meets(source, source, bounds)));
    const coverOf = (target) => {
      const others = screens.filter((each) => each !== target);
      return NAMES[Math.min(2, degreeFrom(source, target, others, false))];
    };
    return {
      cells: cells.flatMap((cell) =>
        elevations.filter((up) => isIn([...board.centreOf(cell), up + 2.5])).map((up) => [...cell, up]),
      ),
      covers: caught.map((each) => [each.id, coverOf(each)]),
    };
  }

  return { cover, area };
}

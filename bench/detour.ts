import type { BoardSpec, Point } from "fleetfoot";
import { init, NavMeshQuery, type Vector3 } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";

await init();

/** The feet of a path between two points of the map, or undefined if there is none. */
export type FindLength = (to: Point) => number | undefined;

/** A floor, and a sheet for each wall and for each side of a solid cell. */
function trianglesOf({ columns, rows, walls = [], areas = [] }: BoardSpec): [positions: number[], indices: number[]] {
  const [positions, indices]: number[][] = [[], []];
  const addQuad = (...corners: number[][]): void => {
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
    positions.push(...corners.flat());
  };
  const addSheet = ([x, y]: Point, [toX, toY]: Point): void =>
    addQuad([x, 0, y], [toX, 0, toY], [toX, 2, toY], [x, 2, y]);
  const solid = new Set(areas.flatMap(({ cells = [], solid }) => (solid ? cells.map(String) : [])));
  for (const { from, to } of walls) addSheet(from, to);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (solid.has(`${x},${y}`)) continue;
      addQuad([x, 0, y], [x, 0, y + 1], [x + 1, 0, y + 1], [x + 1, 0, y]);
      for (const far of [0, 1]) {
        if (solid.has(`${x + 2 * far - 1},${y}`)) addSheet([x + far, y], [x + far, y + 1]);
        if (solid.has(`${x},${y + 2 * far - 1}`)) addSheet([x, y + far], [x + 1, y + far]);
      }
    }
  }
  return [positions, indices];
}

/** At its best: a mesh made beforehand that keeps a foot from walls, and the start's polygon found once for a drag. */
export function withDetour(spec: BoardSpec): (from: Point) => FindLength {
  const voxel = spec.columns > 100 ? 0.2 : 0.1;
  const bounds: [[number, number, number], [number, number, number]] = [
    [0, -1, 0],
    [spec.columns, 3, spec.rows],
  ];
  const config = {
    cs: voxel,
    walkableRadius: Math.round(0.2 / voxel),
    maxEdgeLen: 1000,
    detailSampleDist: 100,
    bounds,
  };
  const { navMesh } = generateSoloNavMesh(...trianglesOf(spec), config);
  if (!navMesh) throw new Error("Recast made no mesh.");
  const query = new NavMeshQuery(navMesh, { maxNodes: 8192 });
  const near = { halfExtents: { x: 0.001, y: 1, z: 0.001 } };
  const polygonAt = (point: Vector3): number => {
    const { nearestRef, isOverPoly } = query.findNearestPoly(point, near);
    return isOverPoly ? nearestRef : 0;
  };
  return ([x, z]) => {
    const start = { x, y: 0, z };
    const first = polygonAt(start);
    return ([toX, toZ]) => {
      const end = { x: toX, y: 0, z: toZ };
      const last = polygonAt(end);
      if (!first || !last) return undefined;
      const { polys } = query.findPath(first, last, start, end);
      const found = polys.get(polys.size - 1) === last ? query.findStraightPath(start, end, polys) : undefined;
      polys.destroy();
      if (!found) return undefined;
      const corners = found.straightPath.getHeapView();
      let length = 0;
      for (let at = 3; at < 3 * found.straightPathCount; at += 3)
        length += Math.sqrt((corners[at] - corners[at - 3]) ** 2 + (corners[at + 2] - corners[at - 1]) ** 2);
      for (const list of [found.straightPath, found.straightPathFlags, found.straightPathRefs]) list.destroy();
      return 5 * length;
    };
  };
}

import { expect, test } from "vitest";
import { forEachCellIn } from "../../../src/foundry/terrain/line-of-sight.js";

const SIZE = { columns: 9, rows: 7 };
// An L that reaches past the map on two sides.
const CORNERS = [-30, 22, 61, 22, 61, 200, 33, 200, 33, 41, -30, 41];
const isInside = ({ x, y }) => y > 22 && x < 61 && (y < 41 || x > 33);

test.each([
  ["squares", ([column, row]) => ({ x: 10 * column + 5, y: 10 * row + 5 })],
  ["rows of hexes", ([column, row]) => ({ x: 10 * column + 5 * (row % 2), y: 8.6 * row + 5 })],
  ["columns of hexes", ([column, row]) => ({ x: 8.6 * column + 5, y: 10 * row + 5 * (column % 2) })],
])("finds the centres in a polygon, on %s", (_, centreOf) => {
  const found = [];
  forEachCellIn(CORNERS, { centreOf }, SIZE, (index) => found.push(index));
  const inside = [...Array(63).keys()].filter((index) => isInside(centreOf([index % 9, Math.floor(index / 9)])));
  expect(found.sort((one, other) => one - other)).toEqual(inside);
});

import { describe, expect, it } from "vitest";
import { beginTurn, createBoard, readUniversalVtt } from "../../../src/core/index.js";
import { hut, point } from "./maps.js";

const read = (changes) => readUniversalVtt(JSON.stringify(hut(changes)));

describe("a Universal VTT map", () => {
  const map = read();

  it("lines a crop up with its picture, and leaves out what lies off it", () => {
    expect([map.columns, map.rows, map.pixelsPerCell]).toEqual([8, 6, 100]);
    expect(map.walls.map(({ kind, from, to }) => [kind, ...from, ...to])).toEqual([
      ["wall", 4, -2, 4, 2],
      ["wall", 4, 3, 4, 6],
      ["object", 6, 4, 7, 4],
      ["door", 4, 2, 4, 3],
      ["door", 6, 1, 7, 1],
    ]);
    expect(map.doors.map(({ open }) => open)).toEqual([false, true]);
    expect(map.lights).toEqual([{ at: [2, 2], range: 4, intensity: 0.8, color: "#ffad58", shadows: true }]);
    expect(map.darkness).toBe(0.8);
  });

  it.each([0.2, 0.3, "0.3"])("shuts a window of Dungeondraft's format %j, and sees through it", (format) => {
    const windowed = read({ format });
    expect(windowed.doors).toMatchObject([
      { kind: "door", open: false },
      { kind: "window", open: false, seeThrough: true },
    ]);
    const mover = { id: "cat", size: "medium", at: [6, 0], speeds: { walk: 30 } };
    const turn = beginTurn({ board: createBoard(windowed), rules: "psr", mover });
    expect(turn.price([[6, 1]]).refusal.code).toBe("blocked");
  });

  it.each([1, undefined])("leaves a door open in the format %j", (format) => {
    expect(read({ format }).doors[1]).toMatchObject({ kind: "door", open: true });
  });

  it("keeps a light off the picture only if it shines on it", () => {
    // The third and fourth are 5 cells from the picture's corner.
    const lights = [
      { position: point(9, 22), range: 2 },
      { position: point(7, 22), range: 3 },
      { position: point(21, 30), range: 5.5 },
      { position: point(21, 30), range: 4.5 },
    ];
    expect(read({ lights }).lights.map(({ at, range }) => [...at, range])).toEqual([
      [-1, 2, 2],
      [11, 10, 5.5],
    ]);
  });

  it("keeps a wall that crosses the picture with both ends off it", () => {
    const line_of_sight = [[point(0, 23), point(99, 23)]];
    expect(read({ line_of_sight }).walls[0]).toMatchObject({ from: [-10, 3], to: [89, 3] });
  });

  it("is a board, on which walls and shut doors block", () => {
    const refusal = (at, to) => {
      const mover = { id: "cat", size: "medium", at, speeds: { walk: 30 } };
      return beginTurn({ board: createBoard(map), rules: "psr", mover }).price([to]).refusal?.code;
    };
    const steps = [
      [
        [3, 0],
        [4, 0],
      ],
      [
        [3, 2],
        [4, 2],
      ],
      [
        [6, 3],
        [6, 4],
      ],
      [
        [6, 0],
        [6, 1],
      ],
    ];
    expect(steps.map(([at, to]) => refusal(at, to))).toEqual(["blocked", "blocked", "blocked", undefined]);
  });

  it("needs only a resolution, which may end within a cell", () => {
    const bare = readUniversalVtt('{"resolution": {"map_size": {"x": 2.5, "y": 3}, "pixels_per_grid": 70}}');
    expect(bare).toMatchObject({ columns: 3, rows: 3, extent: [2.5, 3], walls: [], lights: [], picture: undefined });
  });

  it.each([
    ["iVBORw0KGgo=", "image/png"],
    ["/9j/4AAQ", "image/jpeg"],
    ["data:image/webp;base64,UklGRg==", "image/webp"],
  ])("knows the picture %s", (image, type) => {
    expect(read({ image }).picture).toEqual({ type, base64: image.split(",").at(-1) });
  });

  it("reads numbers that are written as text", () => {
    const asText = (_, value) => (typeof value === "number" ? String(value) : value);
    expect(readUniversalVtt(JSON.stringify(hut(), asText))).toEqual(map);
  });

  it("reads the same with a byte-order mark, indents and CRLF", () => {
    expect(readUniversalVtt(`\ufeff${JSON.stringify(hut(), null, "\t").replaceAll("\n", "\r\n")}\r\n`)).toEqual(map);
  });
});

describe("a bad map", () => {
  const resolution = (x) => ({ resolution: { map_size: point(x, 6), pixels_per_grid: 100 } });
  const zigzag = Array.from({ length: 100_002 }, (_, index) => point(11 + (index % 2), 21));

  it.each([
    ["not JSON", () => readUniversalVtt(JSON.stringify(hut()).slice(0, 90))],
    ['no "resolution"', () => readUniversalVtt('{"name": "A scene"}')],
    ["must be an object", () => readUniversalVtt("[]")],
    ["resolution.map_size.x", () => read(resolution(0))],
    ["2,000", () => read(resolution(2001))],
    ["line_of_sight[0][1].y", () => read({ line_of_sight: [[point(1, 1), point(1, null)]] })],
    ["portals[0].bounds[1]", () => read({ portals: [{ bounds: [point(1, 1)] }] })],
    ["lights[0].color", () => read({ lights: [{ position: point(1, 1), range: 1, color: "red" }] })],
    ["image must be a PNG", () => read({ image: "PHN2Zz4=" })],
    ["100,000 walls", () => read({ line_of_sight: [zigzag] })],
    ["200 MB", () => readUniversalVtt(" ".repeat(200 * 1024 * 1024 + 1))],
  ])("is refused with %j", (cause, attempt) => {
    expect(attempt).toThrow(expect.objectContaining({ name: "InputError", message: expect.stringContaining(cause) }));
  });
});

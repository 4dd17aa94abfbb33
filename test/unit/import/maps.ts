export const point = (x, y) => ({ x, y });

/** A Universal VTT export of a hut, 8 by 6 cells, cropped from a bigger map at [10, 20]. */
export const hut = (changes = {}) => ({
  format: 1,
  resolution: { map_origin: point(10, 20), map_size: point(8, 6), pixels_per_grid: 100 },
  line_of_sight: [
    [point(14, 18), point(14, 22), point(14, 22)],
    [point(14, 23), point(14, 26)],
    [point(1, 1), point(5, 1)],
    [point(9, 21), point(10, 21)],
    [point(9, 20.5), point(10.4, 19)],
  ],
  objects_line_of_sight: [[point(16, 24), point(17, 24)]],
  portals: [
    { position: point(14, 22.5), bounds: [point(14, 22), point(14, 23)], closed: true },
    { position: point(16.5, 21), bounds: [point(16, 21), point(17, 21)], closed: false },
    { position: point(2, 2.5), bounds: [point(2, 2), point(2, 3)], closed: true },
  ],
  environment: { baked_lighting: false, ambient_light: "ff333333" },
  lights: [
    { position: point(12, 22), range: 4, intensity: 0.8, color: "ffFFAD58", shadows: true },
    { position: point(2, 2), range: 4, intensity: 1, color: "ffffffff", shadows: true },
  ],
  ...changes,
});

import { around, band, disc, mirrored, pair, polygon, regular, rosette, type Shape } from "./svg-path.ts";

const SHIPS: Record<string, Shape> = {
  lancer: {
    hull: [mirrored([155, 0, 45, 22, 8, 36, -55, 102, -95, 108, -64, 40, -88, 26, -66, 0])],
    trim: pair([8, 36, -55, 102, -95, 108, -64, 40]),
    core: [mirrored([75, 0, 20, 14, -15, 0])],
  },
  bulwark: {
    hull: [mirrored([88, 0, 70, 32, 115, 42, 100, 82, 50, 108, -55, 100, -92, 62, -70, 34, -90, 0])],
    trim: pair([115, 42, 100, 82, 50, 108, -20, 103, 20, 44]),
    core: [mirrored([50, 0, 30, 22, -25, 22, -35, 0])],
  },
  mender: {
    hull: [mirrored([120, 0, 78, 34, 24, 40, 66, 84, 20, 112, -52, 98, -42, 46, -98, 26, -82, 0])],
    trim: pair([24, 52, 66, 84, 20, 112, -52, 98, -44, 56]),
    core: [rosette(4, [38, -12, 38, 12, 12, 12])],
  },
};

const ARCHETYPES: Record<string, Shape> = {
  orb: { hull: [...around(6, [80, -20, 122, 0, 80, 20]), disc(88)], core: [disc(32)] },
  wisp: {
    hull: ["M95 0C95 85 -10 100 -165 62L-75 30L-175 0L-75 -30L-165 -62C-10 -100 95 -85 95 0Z"],
    core: [disc(34, 25)],
  },
  charger: {
    hull: [mirrored([85, 0, 55, 62, -40, 85, -100, 45, -72, 0])],
    trim: pair([160, 42, 85, 100, 0, 92, 25, 52, 80, 62]),
    core: [mirrored([50, 0, -15, 32, 0, 0])],
  },
  brute: {
    hull: [mirrored([62, 0, 62, 50, 0, 90, -72, 72, -98, 0]), ...pair([122, 48, 122, 96, 92, 116, 14, 112, 14, 46])],
    trim: pair([122, 48, 122, 96, 92, 116, 92, 47]),
    core: [mirrored([36, 34, 10, 34])],
  },
  racer: {
    hull: [mirrored([175, 0, 20, 42, -135, 92, -70, 26, -120, 0])],
    trim: pair([-20, 55, -135, 92, -70, 26]),
    core: [mirrored([90, 0, 10, 17, -20, 0])],
  },
  mortar: {
    hull: [...around(4, [60, -22, 128, -16, 128, 16, 60, 22], 1 / 8), regular(8, 92, 1 / 16), disc(56, 14)],
    core: [disc(28, 14)],
  },
  bombardier: {
    hull: [mirrored([72, 0, 58, 60, 8, 135, -52, 135, -48, 62, -95, 35, -95, 0])],
    trim: pair([25, 110, 8, 135, -52, 135, -50, 110]),
    core: [disc(22, 12), disc(16, -4, 66), disc(16, -4, -66)],
  },
  sniper: {
    hull: [mirrored([178, 11, 30, 11]), mirrored([70, 0, -25, 88, -105, 0])],
    trim: [mirrored([178, 20, 148, 20])],
    core: [disc(25, -20)],
  },
  lurker: {
    hull: ["M140 34C85 135 -95 125 -98 0C-95 -125 85 -135 140 -34C70 -72 25 -45 25 0C25 45 70 72 140 34Z"],
    core: pair([0, 22, -18, 58, -48, 16]),
  },
  gunner: {
    hull: [...pair([142, 26, 142, 58, 0, 58, 0, 26]), mirrored([66, 0, 40, 82, -55, 88, -95, 0])],
    trim: pair([142, 26, 142, 58, 112, 58, 112, 26]),
    core: [disc(28, -8)],
  },
  field: {
    hull: [rosette(3, [88, -18, 88, 18, 22, 38])],
    rotor: around(3, band(102, 124, 80)),
    core: [disc(24)],
  },
};

const BOSSES: Record<string, Shape> = {
  warden: {
    hull: [
      ...pair([128, 20, 128, 38, 40, 44, 40, 16]),
      regular(8, 100, 1 / 16),
      ...pair([82, 56, 58, 100, -32, 108, -70, 74, -20, 56]),
      regular(6, 54),
    ],
    trim: [...pair([70, 66, 54, 92, 24, 94, 40, 64]), ...pair([-62, 12, -62, 30, -84, 34, -84, 12])],
    core: [mirrored([34, 0, 14, 27, -8, 27, 6, 0])],
    rotor: around(4, band(124, 138, 56)),
  },
  pylon: {
    hull: [...around(3, [50, -26, 124, -12, 124, 12, 50, 26], -1 / 4), regular(6, 86, 1 / 12), regular(3, 62, -1 / 4)],
    core: [regular(3, 34, -1 / 4)],
    isUpright: true,
  },
  star: {
    hull: [rosette(5, [128, 0, 50, 36], -1 / 4), regular(5, 48, 1 / 4)],
    trim: around(5, [110, 0, 58, 14, 58, -14], -1 / 4),
    core: [disc(25)],
    rotor: around(10, [96, -7, 146, 0, 96, 7]),
    isUpright: true,
  },
  crystal: {
    hull: [
      polygon([0, -132, 82, -48, 82, 48, 0, 132, -82, 48, -82, -48]),
      polygon([0, -132, 82, -48, 42, -26, 0, -70]),
      polygon([0, 132, -82, 48, -42, 26, 0, 70]),
      polygon([0, -70, 42, -26, 42, 26, 0, 70, -42, 26, -42, -26]),
    ],
    trim: [polygon([-74, -42, -50, -28, -50, 22, -74, 36]), polygon([74, 42, 50, 28, 50, -22, 74, -36])],
    core: [polygon([0, -42, 21, 0, 0, 42, -21, 0])],
    rotor: around(6, [118, 0, 136, -11, 164, 0, 136, 11]),
    isUpright: true,
  },
  eye: {
    hull: [disc(98), "M0 -112Q125 0 0 112Q-125 0 0 -112Z"],
    trim: [disc(44, 8)],
    core: ["M12 -36Q38 0 12 36Q-14 0 12 -36Z"],
    rotor: around(9, [88, -16, 128, -14, 158, 20, 120, 4, 88, 14]),
  },
  gear: {
    hull: [regular(6, 74), disc(42)],
    trim: around(6, band(51, 61, 34), 1 / 12),
    core: [disc(24)],
    rotor: [rosette(10, [92, -20, 122, -12, 122, 12, 92, 20])],
  },
  crown: {
    hull: [
      polygon([-84, 62, -112, -66, -52, -14, 0, -112, 52, -14, 112, -66, 84, 62]),
      polygon([-90, 52, 90, 52, 82, 88, -82, 88]),
    ],
    trim: [
      disc(13, -112, -72),
      disc(15, 0, -118),
      disc(13, 112, -72),
      disc(8, -48, 70),
      disc(8, 0, 70),
      disc(8, 48, 70),
    ],
    core: [polygon([0, -34, 24, 2, 0, 38, -24, 2])],
    rotor: around(12, band(146, 156, 16)),
    isUpright: true,
  },
  moon: {
    hull: ["M72 -78A106 106 0 1 0 72 78A82 82 0 1 1 72 -78Z"],
    trim: [disc(11, -70, -22), disc(7, -62, 34), disc(6, -34, -68)],
    core: [disc(30, 38)],
    rotor: [disc(10, 132), disc(7, -66, 114), disc(7, -66, -114)],
  },
  sun: {
    hull: [disc(92), disc(62)],
    trim: around(8, band(71, 82, 28)),
    core: [disc(38)],
    rotor: [...around(8, [84, -20, 158, 0, 84, 20]), ...around(8, [84, -13, 124, 0, 84, 13], 1 / 16)],
  },
  hive: {
    hull: [...around(6, [108, 21, 72, 42, 36, 21, 36, -21, 72, -42, 108, -21]), regular(6, 42, 1 / 12)],
    trim: around(6, [87, 9, 72, 17, 57, 9, 57, -9, 72, -17, 87, -9]),
    core: [regular(6, 26, 1 / 12)],
    rotor: around(6, [128, -10, 150, 0, 128, 10, 134, 0]),
    isUpright: true,
  },
};

/** What `meta.shape` can name. */
export const SHAPES: ReadonlyMap<string, Shape> = new Map(Object.entries({ ...SHIPS, ...ARCHETYPES, ...BOSSES }));

/** For content that names no shape. The same seed always gives the same one. */
export function generateEnemyShape(seed: number): Shape {
  const arms = 3 + (seed % 5);
  const width = 14 + ((seed >>> 4) % 4) * 5;
  const tip = ((seed >>> 8) % 3) * 7;
  const sweep = (((seed >>> 12) % 3) - 1) * 22;
  return {
    hull: [
      ...around(arms, [60, -width, 132, sweep - tip, 132, sweep + tip, 60, width]),
      (seed >>> 16) % 2 === 0 ? disc(88) : regular(arms * 2, 94),
      regular(arms, 58),
    ],
    trim: around(arms, band(66, 77, 130 / arms), 0.5 / arms),
    core: [disc(22)],
  };
}

export function generateShipShape(seed: number): Shape {
  const wingX = -80 + (seed % 5) * 28;
  const wing = [20, 38, wingX + 30, 106, wingX - 15, 106, -60, 40];
  return {
    hull: [mirrored([115 + ((seed >>> 4) % 3) * 18, 0, 60, 28, ...wing, -90, 24, -70, 0])],
    trim: pair(wing),
    core: [disc(19, 25)],
  };
}

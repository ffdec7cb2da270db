/** Where each city stands on the board, and how a link runs between two of them. */

export type Point = readonly [number, number];

export const WIDTH = 1180;
export const HEIGHT = 620;

/**
 * Nudged apart, so that each city has room for its name below (down to 29), its cubes on both
 * sides (out to 47) and its pawns above (up to 44).
 */
export const PLACES: Record<string, Point> = {
  san_francisco: [76, 190],
  los_angeles: [86, 275],
  chicago: [170, 150],
  montreal: [260, 120],
  new_york: [338, 186],
  washington: [282, 252],
  atlanta: [188, 235],
  miami: [246, 325],
  mexico_city: [150, 345],
  bogota: [246, 410],
  lima: [210, 485],
  santiago: [220, 570],
  buenos_aires: [316, 560],
  sao_paulo: [370, 490],
  london: [438, 105],
  essen: [532, 88],
  st_petersburg: [640, 56],
  moscow: [710, 128],
  paris: [492, 172],
  milan: [586, 156],
  madrid: [424, 238],
  algiers: [520, 268],
  istanbul: [642, 222],
  cairo: [610, 305],
  baghdad: [708, 288],
  tehran: [772, 205],
  riyadh: [710, 372],
  karachi: [802, 312],
  delhi: [866, 246],
  mumbai: [806, 392],
  kolkata: [916, 312],
  chennai: [866, 458],
  bangkok: [940, 392],
  hong_kong: [1010, 326],
  ho_chi_minh_city: [1005, 462],
  jakarta: [935, 534],
  manila: [1092, 420],
  taipei: [1104, 334],
  osaka: [1110, 258],
  tokyo: [1110, 185],
  seoul: [1035, 119],
  shanghai: [995, 235],
  beijing: [945, 150],
  sydney: [1095, 570],
  lagos: [490, 410],
  khartoum: [616, 395],
  kinshasa: [560, 478],
  johannesburg: [626, 556],
};

/** The width of the tab that names a link's far end, at the map's edge. */
export const TAB = 66;

/** Each link across the Pacific: its ends, and the heights at which it meets the two edges. */
const PACIFIC = [
  ['san_francisco', 'tokyo', 112, 112],
  ['san_francisco', 'manila', 332, 472],
  ['los_angeles', 'sydney', 440, 521],
] as const;

export const CROSSINGS = PACIFIC.flatMap<{ from: string; to: string; exit: Point }>(
  ([west, east, left, right]) => [
    { from: west, to: east, exit: [TAB / 2, left] },
    { from: east, to: west, exit: [WIDTH - TAB / 2, right] },
  ],
);

/** Where a link leaves the board on its way to `to`, if it crosses the Pacific. */
export const exit = (from: string, to: string) =>
  CROSSINGS.find((crossing) => crossing.from === from && crossing.to === to)?.exit;

/** A link as a path, in two strokes if it crosses the Pacific. */
export function route(from: string, to: string): string {
  const [out, back] = [exit(from, to), exit(to, from)];
  const crossing = out && back ? `L${out.join()}M${back.join()}` : '';
  return `M${PLACES[from].join()}${crossing}L${PLACES[to].join()}`;
}

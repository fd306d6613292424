// Von Neumann's automaton, and Nobili's and Hutton's versions of it. Arrows carry pulses, and a train of pulses into
// empty space builds a cell. The states are numbered as in Golly, with directions 0 to 3 for east, north, west, south:
//
//      0        empty
//      1 to 8   under construction
//      9 to 24  arrows: 9 + direction, + 4 if excited, + 8 if special
//     25 to 28  confluent cells, which join, split and delay pulses: 25, + 1 if loaded, + 2 if firing
//     29 to 31  crossings that fire sideways, up and down, or both ways. Von Neumann's own rule has none.
import type { LookupDefinition } from '../families/lookup';
import { CENTRE, E, N, placeOf, S, VON_NEUMANN, W } from '../neighbourhood';
import type { Heading, Rgb, SoupStyle } from '../rule';

const [EAST, NORTH, WEST, SOUTH] = [0, 1, 2, 3];
const DIRECTIONS: readonly Heading[] = ['east', 'north', 'west', 'south'];
const PLACES = [E, N, W, S].map(placeOf);
const MIDDLE = placeOf(CENTRE);

const [ORDINARY, SPECIAL, CONFLUENT, CROSSING] = [9, 17, 25, 29];
const EXCITED = 4;
const [LOADED, FIRING] = [1, 2];
/** As bits, the axes along which pulses go. A crossing's state is 28 plus those along which it fires. */
const [SIDEWAYS, UP_AND_DOWN, BOTH_AXES] = [1, 2, 3];

const turned = (direction: number, quarters: number) => (direction + quarters) % 4;
const axisOf = (direction: number) => (direction % 2 === 0 ? SIDEWAYS : UP_AND_DOWN);
const axesOf = (arrows: readonly Neighbour[]) => arrows.reduce((axes, { side }) => axes | axisOf(side), 0);
const isWithin = (state: number, first: number, last: number) => state >= first && state <= last;

interface Arrow {
  readonly direction: number;
  readonly isExcited: boolean;
  readonly isSpecial: boolean;
}

interface Neighbour extends Arrow {
  /** The direction in which it lies. */
  readonly side: number;
}

function arrowOf(state: number): Arrow | undefined {
  if (state < ORDINARY || state >= CONFLUENT) return undefined;
  const bits = state - ORDINARY;
  return { direction: bits % 4, isExcited: (bits & EXCITED) !== 0, isSpecial: state >= SPECIAL };
}

/** A cell and its four neighbours. */
interface Site {
  readonly state: number;
  /** By direction. */
  readonly around: readonly number[];
  /** The arrows that point at the cell, and those that do not. */
  readonly inputs: readonly Neighbour[];
  readonly outputs: readonly Neighbour[];
  /** The inputs that are excited. */
  readonly pulses: readonly Neighbour[];
}

function siteOf(cells: Uint8Array): Site {
  const around = PLACES.map((place) => cells[place]);
  const arrows = around.flatMap((state, side) => {
    const arrow = arrowOf(state);
    return arrow ? { ...arrow, side } : [];
  });
  const inputs = arrows.filter(({ direction, side }) => direction === turned(side, 2));
  const outputs = arrows.filter((arrow) => !inputs.includes(arrow));
  return { state: cells[MIDDLE], around, inputs, outputs, pulses: inputs.filter((arrow) => arrow.isExcited) };
}

const isOrdinary = (arrow: Arrow) => !arrow.isSpecial;
const isSpecial = (arrow: Arrow) => arrow.isSpecial;

function firingAxes(state: number): number {
  if (state >= CROSSING) return state - CROSSING + 1;
  return state >= CONFLUENT + FIRING ? BOTH_AXES : 0;
}

/** What reaches an arrow: a pulse of the other kind destroys it, and its own kind or a firing cell excites it. */
function signalsAt({ around, pulses }: Site, arrow: Arrow) {
  return {
    isHit: pulses.some((pulse) => pulse.isSpecial !== arrow.isSpecial),
    isPulsed: pulses.some((pulse) => pulse.isSpecial === arrow.isSpecial && pulse.side !== arrow.direction),
    isFed: around.some((state, side) => side !== arrow.direction && firingAxes(state) & axisOf(side)),
  };
}

function nextArrow(site: Site, arrow: Arrow): number {
  const { isHit, isPulsed, isFed } = signalsAt(site, arrow);
  if (isHit) return 0;
  return (arrow.isSpecial ? SPECIAL : ORDINARY) + arrow.direction + (isPulsed || isFed ? EXCITED : 0);
}

function loads({ inputs }: Site): boolean {
  const ordinary = inputs.filter(isOrdinary);
  return ordinary.length > 0 && ordinary.every((arrow) => arrow.isExcited);
}

function nextConfluent(site: Site): number {
  const isLoaded = site.state === CONFLUENT + LOADED || site.state === CONFLUENT + LOADED + FIRING;
  return CONFLUENT + (loads(site) ? LOADED : 0) + (isLoaded ? FIRING : 0);
}

function nextCrossing({ pulses }: Site): number {
  const axes = axesOf(pulses.filter(isOrdinary));
  return axes ? CROSSING + axes - 1 : CONFLUENT;
}

/** For the states up to 8: the next without a pulse, and with one. */
const CONSTRUCTION = [
  [0, 1],
  [2, 3],
  [4, 5],
  [6, 7],
  [8, ORDINARY + WEST],
  [ORDINARY + SOUTH, SPECIAL + EAST],
  [SPECIAL + NORTH, SPECIAL + WEST],
  [SPECIAL + SOUTH, CONFLUENT],
  [ORDINARY + EAST, ORDINARY + NORTH],
];

function vonNeumann(site: Site): number {
  const { state, pulses } = site;
  if (state < ORDINARY) return CONSTRUCTION[state][pulses.length > 0 ? 1 : 0];
  const arrow = arrowOf(state);
  if (arrow) return nextArrow(site, arrow);
  return pulses.some(isSpecial) ? 0 : nextConfluent(site);
}

/** A confluent cell may also be a crossing, or hold a pulse that has nowhere to go. */
function nobili(site: Site): number {
  const { state, inputs, outputs, pulses } = site;
  if (state < CONFLUENT || pulses.some(isSpecial)) return vonNeumann(site);
  if ((axesOf(inputs.filter(isOrdinary)) & axesOf(outputs)) === BOTH_AXES) return nextCrossing(site);
  if (loads(site) || outputs.length > 0) return nextConfluent(site);
  return state >= CROSSING ? CONFLUENT : state;
}

/** Pulses build relative to the arrow that brings them, which may itself be turned or taken back. */
function hutton(site: Site): number {
  const { state, inputs, outputs, pulses } = site;
  if (state < ORDINARY) return huttonConstruction(site);
  const arrow = arrowOf(state);
  if (arrow) return arrow.isSpecial ? huttonSpecial(site, arrow) : huttonOrdinary(site, arrow);
  if (pulses.some(isSpecial)) return 0;
  const crosses = state >= CROSSING || (state === CONFLUENT && inputs.length === 2 && outputs.length === 2);
  return crosses ? nextCrossing(site) : nextConfluent(site);
}

function huttonOrdinary(site: Site, arrow: Arrow): number {
  const { direction, isExcited } = arrow;
  const target = site.around[direction];
  const usual = nextArrow(site, arrow);
  if (usual === 0) return 0;
  if (usual === ORDINARY + direction + EXCITED) {
    if (target === 8 || target === (isExcited ? 4 : 5) || isWithin(target, SPECIAL, SPECIAL + SOUTH))
      return 0;
    return isExcited && target === 7 ? 1 : usual;
  }
  if (isExcited && target === 7) return 0;
  return isExcited && target <= 3 ? SPECIAL + direction + EXCITED : usual;
}

function huttonSpecial(site: Site, arrow: Arrow): number {
  const { direction, isExcited } = arrow;
  const target = site.around[direction];
  const { isHit, isPulsed } = signalsAt(site, arrow);
  if (isExcited && isWithin(target, 1, 8) && site.inputs.some(isOrdinary)) {
    if (target <= 4) return isHit ? ORDINARY + direction + EXCITED : site.state;
    return isHit ? 0 : ORDINARY + direction;
  }
  if (isExcited && target === 0) return isPulsed ? site.state : SPECIAL + direction;
  return nextArrow(site, arrow);
}

/** For the states up to 8: the next, if no pulse gives a direction to build by. */
const HUTTON_UNPULSED = [0, 2, 4, 6, 8, 7, SPECIAL + EAST, ORDINARY + WEST + EXCITED, 8];

function huttonConstruction({ state, pulses }: Site): number {
  const first = [WEST, SOUTH, EAST, NORTH]
    .flatMap((side) => pulses.filter((pulse) => pulse.side === side))
    .at(0);
  const bit = pulses.some(isOrdinary) ? 1 : 0;
  if (!first) return HUTTON_UNPULSED[state];

  const ordinary = (quarters: number) => ORDINARY + turned(first.direction, quarters);
  const special = (quarters: number) => SPECIAL + turned(first.direction, quarters);
  return [
    [ordinary(0), 1],
    ...CONSTRUCTION.slice(1, 4),
    [8, ordinary(2)],
    [ordinary(3), (first.isSpecial ? special(0) : ordinary(0)) + 2 * EXCITED],
    [special(1), special(2)],
    [special(3), CONFLUENT],
    [ordinary(0), ordinary(1)],
  ][state][bit];
}

/** From 25 up. */
const JUNCTIONS: readonly [string, Rgb][] = [
  ['confluent', [0, 255, 128]],
  ['confluent, loaded', [255, 128, 64]],
  ['confluent, firing', [255, 255, 128]],
  ['confluent, loaded and firing', [33, 215, 215]],
  ['crossing, firing sideways', [27, 176, 176]],
  ['crossing, firing up and down', [24, 156, 156]],
  ['crossing, firing both ways', [21, 137, 137]],
];

/** The four arrows of a kind share a colour, since they are drawn with their directions. */
const ARROWS: readonly [string, Rgb][] = [
  ['arrow', [96, 104, 255]],
  ['excited arrow', [48, 232, 64]],
  ['special arrow', [255, 72, 72]],
  ['excited special arrow', [200, 88, 255]],
];

/** The pulses that a cell under construction has had, after the one that began it. */
const BITS_SO_FAR = ['', '0', '1', '00', '01', '10', '11', '000'];

function appearanceOf(state: number): readonly [string, Rgb?] {
  if (state === 0) return ['empty'];
  if (state < ORDINARY)
    return [`building 1${BITS_SO_FAR[state - 1]}`, [255, state > 1 ? 95 + 20 * state : 0, 0]];
  if (state >= CONFLUENT) return JUNCTIONS[state - CONFLUENT];
  const [kind, color] = ARROWS[Math.floor((state - ORDINARY) / 4)];
  return [`${kind} ${DIRECTIONS[(state - ORDINARY) % 4]}`, color];
}

/** Random arrows fall quiet at once. These make wires, along which pulses run east and build in the gaps. */
const WIRES: SoupStyle = {
  percent: 98,
  states: [...Array(7).fill(ORDINARY + EAST), ORDINARY + EAST + EXCITED],
};

function definition(name: string, states: number, next: (site: Site) => number, more = ''): LookupDefinition {
  const all = [...Array(states).keys()];
  return {
    name,
    states,
    neighbours: VON_NEUMANN,
    next: (cells) => next(siteOf(cells)),
    description: `Arrows carry pulses, and a train of pulses into empty space builds a new cell.${more}`,
    soup: WIRES,
    legend: {
      nameOf: (state) => appearanceOf(state)[0],
      colors: all.map((state) => appearanceOf(state)[1]),
      headings: all.map((state) => arrowOf(state) && DIRECTIONS[(state - ORDINARY) % 4]),
    },
  };
}

export const JVN_29 = definition('JvN29', 29, vonNeumann);
export const NOBILI_32 = definition('Nobili32', 32, nobili, ' Wires may cross.');
export const HUTTON_32 = definition('Hutton32', 32, hutton, ' Wires may cross, and turn as they build.');

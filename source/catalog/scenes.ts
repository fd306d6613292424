// What the screensaver's tour shows. Each scene was chosen, framed and paced by watching it at 80x24 and at 200x50.
import type { Turn } from '../base/geometry';
import type { Symmetry } from '../cells/symmetry';
import type { Coloring } from '../view/themes';

interface Staging {
  readonly title: string;
  /** Why it is remarkable, in a line that fits 80 columns. */
  readonly remark: string;
  readonly theme: Coloring['theme'];
  readonly fps: number;
  /** Generations a frame, if not 1. An odd number keeps blinkers blinking. */
  readonly step?: number;
  /** By then it has shown what it does. */
  readonly generations: number;
}

export interface PatternScene extends Staging {
  /** Built-in patterns, each with the place of its top-left corner if that is not (0, 0). */
  readonly patterns: readonly (readonly [name: string, x?: number, y?: number, turn?: Turn])[];
  /** As an entry's, whose own is taken if there is none. Boxes of 80x48 and 160x96 fill both of those windows. */
  readonly view?: readonly number[];
  /** The world is the window, and what leaves it comes back. The view must then be centred on (0, 0). */
  readonly wraps?: boolean;
  /** The camera draws back to keep all of it in view. */
  readonly isFollowed?: boolean;
}

export interface SoupScene extends Staging {
  readonly rule: string;
  /** If absent, the rule's own style decides. */
  readonly percent?: number;
  /** The side of the square that is sown, if it is not the whole window. */
  readonly patch?: number;
  readonly symmetry?: Symmetry;
  /** It needs so many cells that a small window shows it in finer dots. */
  readonly isFine?: boolean;
}

export type TourScene = PatternScene | SoupScene;

// biome-ignore format: a scene reads best as its caption and then its staging
export const SCENES: readonly TourScene[] = [
  { title: "Conway's Game of Life", remark: 'A cell is born with three neighbours, and survives with two or three.',
    rule: 'life', theme: 'aurora', fps: 15, generations: 500 },
  { title: 'A kaleidoscope', remark: 'Life favours no direction, so a symmetric start stays symmetric for ever.',
    rule: 'life', percent: 35, patch: 96, symmetry: 'D8_1', theme: 'ocean', fps: 12, generations: 360 },
  { title: 'The Gosper glider gun', remark: 'In 1970 it won a prize from Conway, as the first pattern to grow for ever.',
    patterns: [['Gosper glider gun']], view: [-10, -4, 76, 46], theme: 'aurora', fps: 15, generations: 330 },
  { title: 'The R-pentomino', remark: 'Five cells take 1,103 generations to settle, and send out six gliders.',
    patterns: [['R-pentomino']], theme: 'ember', fps: 12, step: 3, generations: 1200 },
  { title: 'The acorn', remark: 'Seven cells grow for 5,206 generations, and end as 633.',
    patterns: [['acorn']], view: [-120, -90, 240, 180], theme: 'aurora', fps: 15, step: 9, generations: 5500 },
  { title: 'Diehard', remark: 'Seven cells struggle for 130 generations, and vanish without a trace.',
    patterns: [['diehard']], view: [-8, -5, 24, 22], theme: 'ember', fps: 10, generations: 142 },
  { title: 'Oscillators', remark: 'Each comes back exactly as it was: these after 3, 8, 16, 15, 14 and 5 steps.',
    patterns: [['pulsar', -32, -18], ["Kok's galaxy", -4, -16], ["Achim's p16", 19, -18], ['pentadecathlon', -30, 10], ['tumbler', -4, 9], ['octagon 2', 22, 8]],
    view: [-36, -21, 72, 42], theme: 'aurora', fps: 6, generations: 96 },
  { title: "Gabriel's p138", remark: 'Four clusters burst, and rebuild themselves every 138 generations.',
    patterns: [["Gabriel's p138"]], theme: 'ocean', fps: 15, generations: 276 },
  { title: 'A race of spaceships', remark: 'These take 2, 3, 7 and 10 generations to move on by one cell.',
    patterns: [['LWSS', 28, -21], ['turtle', 24, -13], ['loafer', 26, 1], ['copperhead', 24, 14, 'anticlockwise']],
    view: [-38, -23, 76, 46], wraps: true, theme: 'ocean', fps: 15, generations: 360 },
  { title: 'Sir Robin', remark: 'Found in 2018, it moves like a chess knight: two cells one way, one the other.',
    patterns: [['Sir Robin', -76, -4, 'clockwise']], view: [-78, -46, 156, 92], wraps: true, theme: 'aurora', fps: 12, generations: 240 },
  { title: 'The puffer train', remark: 'Two spaceships escort an engine, which leaves a trail of smoke for ever.',
    patterns: [['puffer 2', 0, 0, 'clockwise']], view: [-10, -37, 156, 92], theme: 'ember', fps: 15, generations: 400 },
  { title: 'The space rake', remark: 'A gun that flies: it sends out a glider every 20 generations as it goes.',
    patterns: [['space rake']], view: [-4, -56, 156, 92], theme: 'ocean', fps: 15, generations: 320 },
  { title: 'Max, a spacefiller', remark: 'It spreads four ways at once, and fills half of the plane with live cells.',
    patterns: [['Max']], isFollowed: true, theme: 'aurora', fps: 8, generations: 150 },
  { title: "HighLife's replicator", remark: 'Let six neighbours give birth too, and twelve cells can copy themselves.',
    patterns: [['HighLife replicator']], view: [-42, -42, 89, 89], theme: 'aurora', fps: 12, generations: 288 },
  { title: 'Day & Night', remark: 'Swap every live cell with every dead one, and it plays out just the same.',
    rule: 'day-and-night', percent: 50, theme: 'ocean', fps: 15, generations: 400 },
  { title: 'Maze', remark: "Life's rule for birth, and an easier one for survival, build corridors.",
    rule: 'maze', percent: 40, patch: 10, theme: 'aurora', fps: 12, generations: 400 },
  { title: 'Coral', remark: 'Only crowded cells survive, so it grows slowly outwards, like a reef.',
    rule: 'coral', percent: 45, patch: 24, symmetry: 'D8_1', theme: 'ember', fps: 15, step: 3, generations: 1200 },
  { title: 'Anneal', remark: 'Cells follow the majority, but for the closest votes, and borders melt smooth.',
    rule: 'anneal', percent: 50, theme: 'ember', fps: 12, generations: 240 },
  { title: "Brian's Brain", remark: 'Every cell that fires must then rest, so nearly everything here is moving.',
    rule: 'brians-brain', theme: 'ocean', fps: 12, generations: 300 },
  { title: 'Star Wars', remark: 'Ships stream at the speed of light between fortresses that build themselves.',
    rule: 'star-wars', theme: 'ember', fps: 12, generations: 300 },
  { title: 'Spirals', remark: 'Waves cannot cross their own wake, so their loose ends curl into spirals.',
    rule: 'spirals', theme: 'aurora', fps: 10, generations: 200 },
  { title: 'Bloomerang', remark: 'A cell takes 22 generations to fade, and nothing is born there until it has.',
    rule: 'bloomerang', percent: 40, patch: 24, symmetry: 'D8_1', theme: 'aurora', fps: 12, generations: 300 },
  { title: 'Fireworks', remark: 'A single neighbour is enough to set a cell alight.',
    rule: 'fireworks', theme: 'ember', fps: 10, generations: 200 },
  { title: 'Bombers', remark: 'Each cell leaves 23 generations of smoke, so every ship draws a long tail.',
    rule: 'bombers', theme: 'ocean', fps: 12, generations: 260 },
  { title: "Bosco's rule", remark: 'Each cell sees 120 neighbours, and the gliders become round, hollow bugs.',
    rule: 'bosco', isFine: true, theme: 'aurora', fps: 12, generations: 300 },
  { title: 'Rule 30', remark: 'Each row follows from the last, yet its middle column passes for random.',
    rule: 'rule-30', theme: 'ember', fps: 10, generations: 200 },
  { title: 'Rule 110', remark: 'One row of cells, whose colliding ripples can run any computer program.',
    rule: 'rule-110', percent: 50, theme: 'ocean', fps: 10, generations: 220 },
  { title: "Langton's ant", remark: 'After some 10,000 steps of disorder, it sets off on an endless highway.',
    patterns: [["Langton's ant"]], view: [-48, -23, 80, 48], theme: 'aurora', fps: 15, step: 29, generations: 11_900 },
  { title: 'WireWorld', remark: 'Electrons on wires: one gate turns 60 bits into an order that looks random.',
    patterns: [['WireWorld shift register']], theme: 'aurora', fps: 12, generations: 240 },
];

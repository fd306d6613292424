// What the screensaver's tour shows. Each scene was chosen, framed and paced by watching it at 80x24 and at 200x50.
import type { Turn } from '../base/geometry';
import type { Symmetry } from '../cells/symmetry';

interface Staging {
  readonly title: string;
  /** Why it is remarkable, in a line that fits 80 columns. */
  readonly remark: string;
  readonly theme: 'aurora' | 'ember' | 'ocean';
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
  /** A small window shows only the middle of the view, in solid cells, and not all of it in dots. */
  readonly crops?: boolean;
  /** It stands still for a moment first, since its start is what is remarkable. */
  readonly lingers?: true;
  /** It flies to the right, and the camera keeps up with its front. */
  readonly follows?: true;
}

export interface SoupScene extends Staging {
  readonly rule: string;
  /** If absent, the rule's own style decides. */
  readonly percent?: number;
  /** The side of the square that is sown, if it is not the whole window. */
  readonly patch?: number;
  readonly symmetry?: Symmetry;
}

export type TourScene = PatternScene | SoupScene;

// biome-ignore format: a scene reads best as its caption and then its staging
export const SCENES: readonly TourScene[] = [
  { title: "Conway's Game of Life", remark: 'A cell is born with three neighbours, and survives with two or three.',
    rule: 'life', theme: 'aurora', fps: 15, generations: 500 },
  { title: 'A kaleidoscope', remark: 'Life favours no direction, so a symmetric start stays symmetric for ever.',
    rule: 'life', symmetry: 'D4_+4', theme: 'ocean', fps: 12, generations: 360 },
  { title: 'The Gosper glider gun', remark: 'In 1970 it won a prize from Conway, as the first found to grow for ever.',
    patterns: [['Gosper glider gun']], view: [-10, -4, 76, 46], theme: 'aurora', fps: 15, generations: 330 },
  { title: 'The R-pentomino', remark: 'Five cells take 1,103 generations to settle, and send out six gliders.',
    patterns: [['R-pentomino']], view: [-38, -36, 112, 76], crops: true, lingers: true, theme: 'ember', fps: 12, step: 3, generations: 1200 },
  { title: 'The acorn', remark: 'Seven cells grow for 5,206 generations, and end as 633.',
    patterns: [['acorn']], view: [-100, -38, 156, 92], crops: true, lingers: true, theme: 'aurora', fps: 15, step: 5, generations: 2000 },
  { title: 'Diehard', remark: 'Seven cells struggle for 130 generations, and vanish without a trace.',
    patterns: [['diehard']], view: [-8, -6, 24, 22], lingers: true, theme: 'ember', fps: 10, generations: 142 },
  { title: 'Oscillators', remark: 'Each comes back exactly as it was: these after 3, 8, 16, 15, 14 and 5 steps.',
    patterns: [['pulsar', -32, -18], ["Kok's galaxy", -4, -16], ["Achim's p16", 19, -18], ['pentadecathlon', -30, 10], ['tumbler', -4, 9], ['octagon 2', 22, 8]],
    view: [-36, -21, 72, 42], theme: 'aurora', fps: 6, generations: 96 },
  { title: "Gabriel's p138", remark: 'Four clusters burst, and rebuild themselves every 138 generations.',
    patterns: [["Gabriel's p138"]], theme: 'ocean', fps: 15, generations: 276 },
  { title: 'A race of spaceships', remark: 'These take 2, 3, 7 and 10 generations to move on by one cell.',
    patterns: [['LWSS', 24, -22], ['turtle', 24, -14], ['loafer', 24, 0], ['copperhead', 24, 13, 'anticlockwise']],
    view: [-38, -23, 76, 46], wraps: true, theme: 'ocean', fps: 15, generations: 360 },
  { title: 'Sir Robin', remark: 'Found in 2018, it moves like a chess knight: two cells one way, one the other.',
    patterns: [['Sir Robin', -70, 0, 'clockwise']], view: [-38, -23, 76, 46], theme: 'aurora', fps: 12, generations: 190 },
  { title: 'The puffer train', remark: 'Two spaceships escort an engine, which leaves a trail of smoke for ever.',
    patterns: [['puffer 2', 0, 0, 'clockwise']], view: [-55, -37, 156, 92], crops: true, follows: true, theme: 'ember', fps: 15, generations: 450 },
  { title: 'The space rake', remark: 'A gun that flies: it sends out a glider every 20 generations as it goes.',
    patterns: [['space rake']], view: [-4, -24, 76, 46], follows: true, theme: 'ocean', fps: 15, generations: 270 },
  { title: 'Max, a spacefiller', remark: 'It spreads four ways at once, and fills half of the plane with live cells.',
    patterns: [['Max']], view: [-25, -10, 76, 46], theme: 'aurora', fps: 6, generations: 110 },
  { title: "HighLife's replicator", remark: 'Let six neighbours give birth too, and twelve cells can copy themselves.',
    patterns: [['HighLife replicator']], view: [-20, -20, 45, 45], lingers: true, theme: 'aurora', fps: 10, generations: 190 },
  { title: 'Day & Night', remark: 'Swap every live cell with every dead one, and it plays out just the same.',
    rule: 'day-and-night', theme: 'ocean', fps: 15, generations: 400 },
  { title: 'Maze', remark: "Life's rule for birth, and an easier one for survival, build corridors.",
    rule: 'maze', percent: 40, patch: 10, theme: 'aurora', fps: 12, generations: 300 },
  { title: 'Anneal', remark: 'Cells follow the majority, but for the closest votes, and borders melt smooth.',
    rule: 'anneal', theme: 'ember', fps: 12, generations: 240 },
  { title: "Brian's Brain", remark: 'Every cell that fires must then rest, so nearly everything here is moving.',
    rule: 'brians-brain', theme: 'ocean', fps: 12, generations: 300 },
  { title: 'Star Wars', remark: 'Ships stream at the speed of light between fortresses that build themselves.',
    rule: 'star-wars', theme: 'ember', fps: 12, generations: 300 },
  { title: 'Spirals', remark: 'Waves cannot cross their own wake, so their loose ends curl into spirals.',
    rule: 'spirals', theme: 'aurora', fps: 10, generations: 200 },
  { title: 'Bloomerang', remark: 'A cell takes 22 generations to fade, and nothing is born there until it has.',
    rule: 'bloomerang', percent: 40, patch: 24, symmetry: 'D8_1', theme: 'aurora', fps: 12, generations: 300 },
  { title: 'Fireworks', remark: 'A single neighbour is enough to set a cell alight.',
    rule: 'fireworks', percent: 0.1, theme: 'ember', fps: 10, generations: 200 },
  { title: 'Bombers', remark: 'Each cell leaves 23 generations of smoke, so every ship draws a long tail.',
    rule: 'bombers', symmetry: 'D4_+4', theme: 'ocean', fps: 12, generations: 260 },
  { title: "Bosco's rule", remark: 'Each cell sees 120 neighbours, and the gliders become round, hollow bugs.',
    rule: 'bosco', theme: 'aurora', fps: 12, generations: 240 },
  { title: 'Life without death', remark: 'Nothing ever dies, and ladders shoot out from the spreading blot.',
    rule: 'life-without-death', percent: 30, patch: 12, symmetry: 'C4_4', theme: 'ocean', fps: 12, generations: 280 },
  { title: 'Xtasy', remark: 'Fourteen stages of fading turn a few random cells into a woven carpet.',
    rule: 'xtasy', percent: 35, patch: 24, symmetry: 'D8_1', theme: 'ember', fps: 10, generations: 220 },
  { title: 'Rule 90', remark: "A cell is born if its two upper corners differ. That is Sierpinski's triangle.",
    rule: 'rule-90', theme: 'aurora', fps: 8, generations: 128 },
  { title: 'Rule 30', remark: 'Each row follows from the last, yet its middle column passes for random.',
    rule: 'rule-30', theme: 'ember', fps: 10, generations: 200 },
  { title: 'Rule 110', remark: 'One row of cells, whose colliding ripples can run any computer program.',
    rule: 'rule-110', percent: 50, theme: 'ocean', fps: 10, generations: 220 },
  { title: "Langton's ant", remark: 'After some 10,000 steps of disorder, it sets off on an endless highway.',
    patterns: [["Langton's ant"]], view: [-48, -23, 80, 48], theme: 'aurora', fps: 15, step: 29, generations: 11_900 },
  { title: 'WireWorld', remark: 'Electrons on wires: one gate turns 60 bits into an order that looks random.',
    patterns: [['WireWorld shift register']], theme: 'aurora', fps: 12, generations: 240 },
];

// Playing, stepping, jumping, and starting again.
import { faster, type Pace, slower } from '../../player/pace';
import { isBounded } from '../../rules/edges';
import { generationAt, parseDestination } from '../../timeline/destination';
import { showsAny } from '../../view/camera';
import { ask } from '../prompt/keys';
import type { Prompt } from '../prompt/state';
import { bind, type Hints, WORLD } from '../session/binding';
import { hasCursor } from '../session/modes';
import type { Command } from '../session/session';
import { isOutgrown, newSoup } from './soup';

const playOrPause: Command = ({ store, player }) => {
  store.dispatch({ type: 'editingEnded' });
  if (player.time.isMoving) player.time.pause();
  else player.time.play();
};

function stepBy(generations: bigint): Command {
  return ({ player }) => player.time.stepBy(generations);
}

function changePace(change: (pace: Pace) => Pace): Command {
  return ({ player }) => player.time.setPace(change(player.state.pace));
}

/** A view that the user has set stays, unless the start could not be made out in it. */
const rewind: Command = ({ store, player }) => {
  const { start } = player.state.frame;
  player.time.goTo(start.snapshot.generation);
  const { frame } = player.state;
  const box =
    frame.generation === start.snapshot.generation ? player.frames.liveBox() : start.snapshot.board.bounds();
  const { camera, viewport, following } = store.state;
  const hasMovedByItself =
    following === 'activity' &&
    !isBounded(frame.edges) &&
    !hasCursor(store.state) &&
    !start.snapshot.board.isEmpty;
  if (box && (hasMovedByItself || !showsAny(camera, viewport, box)))
    store.dispatch({
      type: 'fitted',
      box,
      view: isBounded(frame.edges) ? undefined : start.view,
      isSoup: start.soup !== undefined,
    });
};

const GO_TO: Prompt = {
  label: 'Go to generation',
  example: '1000, 1e9, 2^40, +100 or -100',
  submit: ({ player }, answer) =>
    player.time.goTo(generationAt(parseDestination(answer), player.state.frame.generation)),
};

// biome-ignore format: it reads best in columns
export const TIME_KEYS = {
  play:        bind('Space',     'Play or pause',         'play/pause', WORLD, { ' ': playOrPause }),
  step:        bind('← →',       'Step back, on',         'step',       ['watch', 'info'], { left: stepBy(-1n), right: stepBy(1n) }),
  stepAnyMode: bind(', . n',     'The same, in any mode', 'step',       WORLD, { ',': stepBy(-1n), '.': stepBy(1n), n: stepBy(1n) }),
  step100:     bind('Shift+← →', 'Step by 100',           'step 100',   ['watch', 'edit', 'info'], { 'shift+left': stepBy(-100n), 'shift+right': stepBy(100n) }),
  page100:     bind('PgUp PgDn', 'The same, in any mode', 'step 100',   WORLD, { pageUp: stepBy(-100n), pageDown: stepBy(100n) }),
  speed:       bind('↑ ↓',       'Faster, slower',        'speed',      ['watch'], { up: changePace(faster), down: changePace(slower) }),
  goTo:        bind('g',         'Go to a generation',    'go to',      WORLD, { g: ask(GO_TO) }),
  rewind:      bind('r',         'Back to the start',     'restart',    WORLD, { r: rewind }),
  soup:        bind('N',         'A new random start',    'new soup',   WORLD, { N: newSoup }),
};

const ESSENTIAL = ['help', 'play', 'quit', 'step'] as const;
const FURTHER = ['library', 'edit', 'speed', 'zoom', 'info', 'goTo', 'soup'] as const;

export const WATCH_HINTS: Hints = {
  watch(state, { frame, findings, hasUnsavedEdits }) {
    if (hasUnsavedEdits) return [...ESSENTIAL, 'save', 'undo', ...FURTHER, 'pickUpLast'];
    const { soup } = frame.start;
    const isSoupOver = soup && soup.percent !== 0 && findings.verdict;
    return isSoupOver || isOutgrown(frame, state)
      ? ['help', 'soup', 'info', 'quit', 'play', 'step', 'library', 'edit']
      : [...ESSENTIAL, 'pickUpLast', ...FURTHER];
  },
};

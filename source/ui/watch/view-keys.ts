// Moving the camera, and changing how cells look.
import { LifeError } from '../../base/errors';
import { boxOf } from '../../rules/edges';
import { hasB0 } from '../../rules/parity';
import type { ScreenPosition } from '../../view/camera';
import { FATE_LETTERS, FATE_MARKS } from '../../view/encoders/tiles';
import { countWidthOf, MAX_FORECAST_RANGE } from '../../view/forecast';
import { CLOSEST_ZOOM, FARTHEST_ZOOM, TILES_ZOOM } from '../../view/zoom';
import { type Span, strong } from '../components/spans';
import { ask } from '../prompt/keys';
import { type ArrowDirection, bind, compass, VIEWING } from '../session/binding';
import { isOnGrid } from '../session/modes';
import { type Command, dispatching, notify } from '../session/session';
import type { State } from '../session/state';
import { GO_TO_PLACE } from './place';

/** How many characters of a count fit beside its mark, in the smallest tile and in the next. */
const COUNT_WIDTHS = [2, 6];

const GRAPHICS_NOTICES = {
  text: 'Graphics: text, with dots when zoomed out',
  blocks: 'Graphics: blocks alone, for fonts without braille',
  pixels: 'Graphics: pixels',
};

export const NO_PIXELS = 'This terminal shows no pixels, or tmux or screen is in the way. Using text.';

const pan = (direction: ArrowDirection) => dispatching({ type: 'panned', direction });

export function zoomBy(by: 1 | -1, position?: ScreenPosition): Command {
  return (session) => {
    const { zoom } = session.store.state.camera;
    session.store.dispatch({ type: 'zoomed', by, position, cells: session.player.state.frame.bounds });
    if (zoom + by < CLOSEST_ZOOM) notify(session, 'This is the closest zoom.');
    if (zoom + by > FARTHEST_ZOOM) notify(session, 'This is the farthest zoom.');
  };
}

const fit: Command = (session) => {
  const { store, player } = session;
  const box = player.frames.liveBox() ?? boxOf(player.state.frame.edges);
  if (box) store.dispatch({ type: 'fitted', box });
  else notify(session, 'The world is empty, so there is nothing to fit.');
};

const toggleFollowing: Command = (session) => {
  session.store.dispatch({ type: 'followingToggled' });
  const isOn = session.store.state.following === 'pattern';
  if (isOn) fit(session);
  notify(session, isOn ? 'Keeping the pattern in view. F stops.' : 'No longer keeping the pattern in view.');
};

/** Counts that are on but too small to be seen are zoomed in on again, and not turned off. */
const toggleCounts: Command = (session) => {
  const { store, player } = session;
  const { rule, bounds: cells } = player.state.frame;
  if (rule.range > MAX_FORECAST_RANGE)
    throw new LifeError(`Counts are shown for ranges up to ${MAX_FORECAST_RANGE}.`);
  const minZoom = TILES_ZOOM - COUNT_WIDTHS.filter((room) => room < countWidthOf(rule)).length;
  if (store.state.counts && store.state.camera.zoom > TILES_ZOOM)
    store.dispatch({ type: 'countsToggled', minZoom, cells });
  store.dispatch({ type: 'countsToggled', minZoom, cells });
  if (!store.state.counts) return;
  const { birth, death } = fateMarksIn(store.state);
  const counted = hasB0(rule) ? 'live cells, lit or not' : `${rule.legend.aliveWord} neighbours`;
  const meaning = rule.weights ? 'are weighted sums' : `count ${counted}`;
  notify(session, `Numbers ${meaning}. ${birth} will be born, ${death} will die. c hides them.`);
};

function fateMarksIn({ viewport }: State) {
  return viewport.graphics.kind === 'letters' ? FATE_LETTERS : FATE_MARKS;
}

/** What the marks beside the counts mean, while there are any to see. */
export function keyToMarks(state: State): Span[] | undefined {
  if (!state.counts || state.camera.zoom > TILES_ZOOM || !isOnGrid(state.mode)) return undefined;
  const { birth, death } = fateMarksIn(state);
  return [strong(birth), { text: ' will be born  ' }, strong(death), { text: ' will die' }];
}

const nextTheme: Command = (session) => {
  session.store.dispatch({ type: 'themeCycled' });
  notify(session, `Theme: ${session.store.state.theme}`);
};

const nextGraphics: Command = (session) => {
  session.store.dispatch({ type: 'graphicsCycled' });
  const { graphics, characterSize } = session.store.state;
  if (graphics === 'pixels' && characterSize === null) notify(session, NO_PIXELS, 'warning');
  else notify(session, GRAPHICS_NOTICES[graphics]);
};

// biome-ignore format: it reads best in columns
export const CAMERA_KEYS = {
  pan:    bind('wasd hjkl', 'Pan (or drag)',            'pan',    VIEWING, { ...compass('wasd', pan), ...compass('khjl', pan) }),
  zoom:   bind('+ -',       'Zoom (or the wheel)',      'zoom',   VIEWING, { '+': zoomBy(-1), '=': zoomBy(-1), '-': zoomBy(1) }),
  fit:    bind('f F',       'Fit, keep in view',        'fit',    VIEWING, { f: fit, F: toggleFollowing }),
  place:  bind('@',         'Go to a place, as x,y',    'place',  VIEWING, { '@': ask(GO_TO_PLACE) }),
  counts: bind('c',         'Show why cells live, die', 'counts', VIEWING, { c: toggleCounts }),
};

// biome-ignore format: it reads best in columns
export const LOOK_KEYS = {
  theme:    bind('t', 'The next theme',         'theme',    VIEWING, { t: nextTheme }),
  graphics: bind('G', 'Text, blocks or pixels', 'graphics', VIEWING, { G: nextGraphics }),
};

import { useEffect, useState } from 'react';
import type { PlaybackState } from '../../player/playback-state';
import { Bar } from '../components/live-line';
import { accent, type Span, widthOf, wrapped } from '../components/spans';
import type { Session } from '../session/session';
import type { State } from '../session/state';
import { newSoup } from './soup';
import { playScene, sceneOrder } from './tour';

interface Props {
  readonly session: Session;
  readonly playback: PlaybackState;
}

/** How long the ash is left to be looked at. */
const ASH_SHOWN_MS = 3000;

/** A Wolfram rule's picture never settles, and each row makes the next one dearer. */
const MOST_ROWS = 2000n;

/** A window with fewer rows has none to spare for a caption. */
const MIN_ROWS_FOR_CAPTION = 8;

/** Takes the place of the bars. */
export function Screensaver(props: Props) {
  return props.session.settings.tour ? <Tour {...props} /> : <FreshSoups {...props} />;
}

/** Sows a fresh soup shortly after each one settles, or is stopped by a limit. */
function FreshSoups({ session, playback: { findings, isRunning, frame } }: Props) {
  const isLongEnough = frame.rule.soupStyle().isAtTop && frame.generation > MOST_ROWS;
  const finished =
    findings.verdict || findings.growth || isLongEnough || !isRunning ? frame.start : undefined;
  useEffect(() => {
    if (!finished) return undefined;
    const timer = setTimeout(() => {
      session.player.cancel();
      newSoup(session);
      session.player.time.play();
    }, ASH_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [session, finished]);
  return null;
}

/** Plays scene after scene, each under its caption. In a window that has changed, the scene begins again to suit it. */
function Tour({ session }: Props) {
  const { state } = session.store;
  const [order] = useState(sceneOrder);
  const [scene, setScene] = useState(() => order.next().value);
  const { viewport } = state;
  useEffect(() => {
    let next: typeof scene | undefined;
    return playScene(session, scene, viewport, () => {
      next ??= order.next().value;
      setScene(next);
    });
  }, [session, order, scene, viewport]);

  return captionLines(state).map((spans, row) => (
    <Bar key={row} kind="hintLine" spans={spans} width={viewport.columns} />
  ));
}

/** The lines that cover the foot of the grid, centred: one if there is room, else several, or the title alone. */
export function captionLines({ caption, size, isAscii }: State): Span[][] {
  if (!caption || size.rows < MIN_ROWS_FOR_CAPTION) return [];
  const [title, remark] = [accent(caption.title), { text: caption.remark }];
  const spareIn = (spans: Span[]) => size.columns - 2 - widthOf(spans, isAscii);
  const together = [title, { text: '   ' }, remark];
  const apart = [[title], ...wrapped(remark, Math.max(size.columns - 2, 1), isAscii)];
  const lines = spareIn(together) >= 0 ? [together] : apart.length <= size.rows / 4 ? apart : [[title]];
  return lines.map((spans) => [{ text: ' '.repeat(Math.max(spareIn(spans), 0) >> 1) }, ...spans]);
}

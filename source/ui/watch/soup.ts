// Sowing soups that suit the window.
import { useEffect } from 'react';
import type { Size } from '../../base/geometry';
import { randomSeed } from '../../cells/soup';
import type { Frame } from '../../player/playback-state';
import { type Edges, edgesSuffix, isBounded, isPlain } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { chosenPercent, soupStart, tubeOfWidth, usualEdges } from '../../timeline/soup-start';
import type { Start } from '../../timeline/start';
import { fullViewport, soupSizeIn } from '../layout';
import type { Command, Session } from '../session/session';
import type { State } from '../session/state';

/** Whether nobody chose the world's edges, so that they may give way to those that suit another rule or window. */
function hasUsualEdges({ start, edges }: Frame): boolean {
  if (!start.soup) return edges.kind === 'infinite';
  const { width, height } = start.soup;
  const usual: Edges[] = [{ kind: 'torus', width, height }, tubeOfWidth(width)];
  return start.hasUsualEdges === true && usual.map(edgesSuffix).includes(edgesSuffix(edges));
}

/** The area that a new soup covers, if someone has chosen one. Otherwise it fills the window as that is now. */
function chosenSize({ player, settings }: Session): Size | undefined {
  const { frame } = player.state;
  const { start, edges } = frame;
  if (settings.isScreensaver && isPlain(edges)) return settings.soupSize;
  if (hasUsualEdges(frame) || (start.fitsWindow && edges === start.snapshot.edges)) return undefined;
  return isBounded(edges) ? edges : start.soup;
}

/** The edges that the present world takes under another rule. A soup's torus opens into a tube for a Wolfram rule. */
export function edgesUnder(rule: Rule, frame: Frame): Edges {
  const { start, edges } = frame;
  const usual = start.soup && hasUsualEdges(frame) ? usualEdges(rule, start.soup) : edges;
  return usual.kind === 'tube' && edges.kind !== 'tube' ? usual : edges;
}

/** Sows a soup like the last one, and hands it to `begin`. It keeps any edges that were chosen. */
export function sowSoup(
  session: Session,
  rule: Rule,
  seed = randomSeed(),
  begin = (start: Start) => session.player.restart(start),
): void {
  const { store, player } = session;
  const { frame } = player.state;
  const chosen = chosenSize(session);
  const { width, height } = chosen ?? soupSizeIn(fullViewport(store.state));
  const isUsual = hasUsualEdges(frame);
  const kept = isBounded(frame.edges) ? { ...frame.edges, width, height } : frame.edges;
  const edges = isUsual ? usualEdges(rule, { width, height }) : kept;
  const soup = {
    width: Math.min(width, edges.width),
    height: Math.min(height, edges.height),
    percent: chosenPercent(frame.start, rule),
    symmetry: frame.start.soup?.symmetry,
    seed,
  };
  player.run({
    label: 'Sowing',
    task: soupStart(soup, rule, edges),
    onDone: (next) => begin({ ...next, fitsWindow: !chosen, hasUsualEdges: isUsual }),
  });
}

export const newSoup: Command = (session) => sowSoup(session, session.player.state.frame.rule);

/** Whether the world is a soup that was made to fill the window, and a new one would be larger. */
export function isOutgrown({ start: { soup, fitsWindow }, edges }: Frame, state: State): boolean {
  if (!soup || !fitsWindow || soup.percent === 0) return false;
  const { width, height } = soupSizeIn(fullViewport(state));
  return width > soup.width || (height > soup.height && isBounded(edges));
}

/** The first soup is sown before the terminal has told the size of its pixels, so then it is sown again to suit them. */
export function useSoupForPixels(session: Session, { characterSize }: State): void {
  const hasPixels = session.settings.graphics === 'pixels' && Boolean(characterSize);
  useEffect(() => {
    const { store, player } = session;
    const { frame, hasUnsavedEdits, progress } = player.state;
    if (!hasPixels || hasUnsavedEdits || progress || !isOutgrown(frame, store.state)) return;
    sowSoup(session, frame.rule, frame.start.soup?.seed, (start) => {
      player.restart(start, { isUndoable: false });
      player.time.stopAt = session.settings.stopAt;
      if (frame.generation === session.settings.stopAt) player.time.goTo(frame.generation);
    });
  }, [session, hasPixels]);
}

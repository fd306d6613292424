import type { Size } from '../../base/geometry';
import { randomSeed } from '../../cells/soup';
import { type Edges, isBounded, isPlain } from '../../rules/edges';
import { chosenPercent, soupStart } from '../../timeline/soup-start';
import { fullViewport, soupSizeIn } from '../layout';
import type { Command, Session } from '../session/session';

/** The area that a new soup covers, if someone has chosen one. Otherwise it fills the window as that is now. */
function chosenSize({ player, settings }: Session): Size | undefined {
  const { start, edges } = player.state.frame;
  if (settings.isScreensaver && isPlain(edges)) return settings.soupSize;
  if (start.fitsWindow && edges === start.snapshot.edges) return undefined;
  return isBounded(edges) ? edges : start.soup;
}

/** A new soup keeps the world's kind of edges. Only a pattern's plane gives way, to the usual torus. */
function edgesFor({ player }: Session, { width, height }: Size): Edges {
  const { start, edges } = player.state.frame;
  if (isBounded(edges)) return { ...edges, width, height };
  return start.soup || edges.kind !== 'infinite' ? edges : { kind: 'torus', width, height };
}

/** Sows a soup like the last one, from a new seed. */
export const newSoup: Command = (session) => {
  const { store, player } = session;
  const { start, rule } = player.state.frame;
  const chosen = chosenSize(session);
  const area = chosen ?? soupSizeIn(fullViewport(store.state));
  const edges = edgesFor(session, area);
  const soup = {
    width: Math.min(area.width, edges.width),
    height: Math.min(area.height, edges.height),
    percent: chosenPercent(start, rule),
    symmetry: start.soup?.symmetry,
    seed: randomSeed(),
  };
  player.run({
    label: 'Sowing',
    task: soupStart(soup, rule, edges),
    onDone: (next) => player.restart({ ...next, fitsWindow: !chosen }),
  });
};

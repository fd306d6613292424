// Images as commands of the kitty graphics protocol.

import type { Image } from '../image';
import { quickPng } from './png';

/** The most base64 that one command may carry. */
const CHUNK_LENGTH = 4096;

/** `q=2` stops the terminal from answering. */
const command = (keys: string, payload = '') => `\x1b_G${keys},q=2${payload && ';'}${payload}\x1b\\`;

/**
 * The commands that show an image where the cursor is at the last of them, and leave the cursor there. No other
 * graphics command may come between them.
 */
export function encodeKitty(image: Image, id: number): string[] {
  const payload = quickPng(image).toString('base64');
  const count = Math.ceil(payload.length / CHUNK_LENGTH);
  return Array.from({ length: count }, (_, index) => {
    const keys = `${index === 0 ? `a=T,f=100,i=${id},p=1,C=1,` : ''}m=${index < count - 1 ? 1 : 0}`;
    return command(keys, payload.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH));
  });
}

/** Ends an image of which only some commands were sent. The terminal finds it cut short, and drops it. */
export const END_KITTY_IMAGE = command('m=0');

/** Takes an image off the screen, and frees its memory. */
export function deleteKittyImage(id: number): string {
  return command(`a=d,d=I,i=${id}`);
}

// Writes the licence of every package that has code in the bundle.
import { readdir, readFile, writeFile } from 'node:fs/promises';

async function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file
    ? await readFile(`${folder}/${file}`, 'utf8')
    : `By ${author?.name ?? author}, under the ${license} licence.`;
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

export async function writeLicences(bundledPaths) {
  const folders = new Set(bundledPaths.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]));
  folders.delete(undefined);
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  await writeFile('dist/LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}

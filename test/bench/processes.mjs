// Running programs and reading what they cost.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';

export const LIFE = [process.execPath, resolve('dist/life.cjs')];

/** A folder that lasts as long as the benchmark. It is also the programs' home, so the user's settings do not count. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'life-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** A plain environment: some variables, such as extra certificates, slow every start of Node. */
const ENV = { PATH: process.env.PATH, LANG: 'C.UTF-8', TERM: 'xterm-256color', HOME: SCRATCH };

const FRAME = '\x1b[?2026h';
const [ASK_STATUS, STATUS] = ['\x1b[5n', '\x1b[0n'];
const TIMEOUT_MS = 30_000;

export const advance = (...words) => [...LIFE, 'advance', ...words, '--json'];

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function run([program, ...words]) {
  return execFileSync(program, words.map(String), { env: ENV, encoding: 'utf8', stdio: 'pipe' });
}

export function wallMs(command) {
  const start = performance.now();
  run(command);
  return performance.now() - start;
}

/** The CPU time of a whole process, all its threads and the kernel's work included, and what it printed. */
function timed(command) {
  // Node's pipes are sockets, on which bash would run its start-up file and count that time too.
  const lines = run(['bash', '--norc', '-c', '"$@" && times', 'bash', ...command])
    .trimEnd()
    .split('\n');
  const spans = [...lines.at(-1).matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = spans.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { seconds, output: lines.slice(0, -2).join('\n') };
}

/** The least CPU time of each command. They take turns, so that a slow spell of the machine falls on all alike. */
export function race(commands, turns = 3) {
  const rounds = Array.from({ length: turns }, () => commands.map(timed));
  return commands.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[0]);
}

/** The program on a pty that draws nothing, and answers status requests and any other questions in `answers`. */
export class Session {
  frames = 0;
  bytes = 0;
  #pty;
  #recent = '';
  #onOutput;

  constructor(words, { columns = 200, rows = 50, answers = {} } = {}) {
    const [program, ...rest] = [...LIFE, ...words].map(String);
    this.#pty = spawn(program, rest, { name: ENV.TERM, cols: columns, rows, env: ENV });
    this.#pty.onData((chunk) => {
      // A sequence may be split between chunks, so each is searched with just too little of the last to match twice.
      const count = (text) => (this.#recent.slice(1 - text.length) + chunk).split(text).length - 1;
      this.frames += count(FRAME);
      this.bytes += chunk.length;
      for (const [, answer] of this.#questionsIn(chunk, { ...answers, [ASK_STATUS]: STATUS }))
        this.send(answer);
      this.#onOutput?.(count);
      this.#recent = (this.#recent + chunk).slice(-64);
    });
  }

  send(keys) {
    this.#pty.write(keys);
  }

  /** How many milliseconds pass before a text is written. */
  async msUntil(text) {
    const start = performance.now();
    const written = new Promise((done) => {
      this.#onOutput = (count) => count(text) > 0 && done(true);
    });
    if (!(await Promise.race([written, sleep(TIMEOUT_MS, false, { ref: false })])))
      throw new Error(`"${text}" never showed.`);
    return performance.now() - start;
  }

  get cpuSeconds() {
    const stat = `/proc/${this.#pty.pid}/stat`;
    // Linux's ps counts whole seconds only.
    if (!existsSync(stat))
      return this.#ps('time')
        .split(':')
        .reduce((sum, part) => 60 * sum + Number(part), 0);
    const [user, system] = readFileSync(stat, 'utf8').split(') ')[1].split(' ').slice(11).map(Number);
    return (user + system) / 100;
  }

  get residentKilobytes() {
    return Number(this.#ps('rss'));
  }

  async close() {
    const exited = new Promise((done) => this.#pty.onExit(done));
    this.#pty.kill('SIGKILL');
    await exited;
  }

  /** Where each question that ends in this chunk is, with its answer. A terminal answers in order. */
  #questionsIn(chunk, answers) {
    const text = this.#recent + chunk;
    const found = [];
    for (const [question, answer] of Object.entries(answers)) {
      let at = text.indexOf(question, this.#recent.length - question.length + 1);
      for (; at >= 0; at = text.indexOf(question, at + 1)) found.push([at, answer]);
    }
    return found.sort(([a], [b]) => a - b);
  }

  #ps(column) {
    return run(['ps', '-o', `${column}=`, '-p', this.#pty.pid]);
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { folderWith, TYPEIN } from '../../support/command.ts';

export const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}/;

export const soon = <Value>(look: () => Value) => expect.poll(look, { timeout: 50_000 });

/** Runs the built command in a pipe with `--display browser`, and waits for its address. */
export async function served(args: string[], { cwd = folderWith(), env = {} } = {}) {
  const child = spawn(process.execPath, [TYPEIN, ...args, '--display', 'browser'], {
    cwd,
    env: { ...process.env, BROWSER: 'none', ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const exitCode = once(child, 'close').then(([code]) => code);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exitCode;
  });
  await soon(() => stderr).toMatch(ADDRESS);
  return { address: ADDRESS.exec(stderr)![0], cwd, child, exitCode, stderr: () => stderr };
}

/** Stands in for the page. It keeps the latest message of each kind. */
export async function tabAt(address: string) {
  const socket = new WebSocket(address, { origin: new URL(address).origin });
  const latest = { status: undefined, text: { text: '' }, notice: undefined, samples: 0 };
  socket.on('message', (data: Buffer, isBinary) => {
    if (isBinary) return void (latest.samples += Number(data[0] === 2));
    const message = JSON.parse(String(data));
    latest[message.kind] = message;
  });
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  const send = (message: object) => socket.send(JSON.stringify(message));
  return {
    socket,
    latest,
    closed,
    send,
    shows: (wanted: string | RegExp) => soon(() => latest.text.text).toMatch(wanted),
  };
}

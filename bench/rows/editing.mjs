// The writer's tools on long programs: `check` on the largest listings, and the language server after a key.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { saved, TYPEIN } from '../interpreters.mjs';
import { largeProgram } from '../large-programs.mjs';
import { best, run } from '../measure.mjs';
import { options } from '../options.mjs';
import { atMost } from '../table.mjs';

/** As many lines as fit the limits on a listing: 50,000 lines, 1 MB, QBasic's 50,000 statements and an Oric's memory. */
const LARGEST = { gwbasic: 49_900, qbasic: 38_400, atmos: 2200 };
const TYPED = 'Z=Z+LEN(MID$("ABC",2)):PRINT Z';

const misspelt = (source) => source.replaceAll('=', '=*').replaceAll('GOTO', 'GOTP').replaceAll('NEXT', 'NXET');

export function checking() {
  for (const [dialect, lines] of Object.entries(LARGEST)) {
    const { source } = largeProgram(dialect, lines);
    for (const [kind, text, status] of [
      ['sound', source, 0],
      ['full of faults', misspelt(source), 1],
    ]) {
      const command = [process.execPath, TYPEIN, 'check', saved(text), '--dialect', dialect];
      atMost(`${dialect}: check ${lines} lines, ${kind}, s`, best(2, () => run(command, status).ms) / 1000, 3);
    }
  }
}

/** The processor time of a process's main thread, which Linux gives in nanoseconds. */
const busyMs = ({ pid }) => parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;

/** Types a statement into the middle of a program. Gives each key's time until its findings, colours and choices are in. */
async function keyTimes(dialect, text) {
  const server = spawn(process.execPath, [TYPEIN, 'lsp', '--dialect', dialect], { stdio: ['pipe', 'pipe', 'inherit'] });
  const editor = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  const now = () => (options.cpu ? busyMs(server) : performance.now());
  const findings = () => new Promise((resolve) => editor.onNotification('textDocument/publishDiagnostics', resolve));
  const uri = 'file:///long.bas';
  editor.listen();
  await editor.sendRequest('initialize', { processId: null, capabilities: {} });
  editor.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'basic', version: 0, text } });
  await Promise.all([findings(), editor.sendRequest('textDocument/semanticTokens/full', { textDocument: { uri } })]);

  const rows = text.split('\n');
  const line = rows.findIndex((row, index) => index > 500 && row.includes('Z'));
  const times = [];
  let found;
  for (const [index, key] of [...`:${TYPED}`].entries()) {
    const at = (typed) => ({ line, character: rows[line].length + typed });
    const textDocument = { uri, version: index + 1 };
    const start = now();
    const contentChanges = [{ range: { start: at(index), end: at(index) }, text: key }];
    editor.sendNotification('textDocument/didChange', { textDocument, contentChanges });
    const ask = (question) => editor.sendRequest(`textDocument/${question}`, { textDocument, position: at(index + 1) });
    [found] = await Promise.all([findings(), ask('completion'), ask('semanticTokens/full')]);
    times.push(now() - start);
  }
  server.kill();
  editor.dispose();
  if (found.diagnostics.some(({ severity }) => severity === 1)) throw new Error(`${dialect}: the edit left an error`);
  return times.sort((a, b) => a - b);
}

export async function editing() {
  for (const dialect of Object.keys(LARGEST)) {
    const times = await keyTimes(dialect, largeProgram(dialect, 2000).source);
    atMost(`${dialect}: a key in 2000 lines, median ms`, times[times.length >> 1], 100);
    atMost(`${dialect}: the same, nine in ten within ms`, times[Math.floor(times.length * 0.9)], 100);
  }
}

/** An editor, as far as the built language server can tell. */
import { spawn } from 'node:child_process';
import { afterAll, beforeAll, expect } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { TYPEIN } from '../../support/command.ts';

/** Marks the cursor in a test's text. */
const CURSOR = '¦';

export async function startServer(args: string[] = []) {
  const child = spawn(process.execPath, [TYPEIN, 'lsp', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const waiting = new Map<string, (diagnostics) => void>();
  const dialects = new Map<string, string>();
  const logged: string[] = [];
  let applied;
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, version, diagnostics }) =>
    waiting.get(`${uri} ${version}`)?.(diagnostics),
  );
  connection.onNotification('typein/dialect', ({ uri, name }) => void dialects.set(uri, name));
  connection.onNotification('window/logMessage', ({ message }) => {
    logged.push(message);
    for (const resolve of waiting.values()) resolve([]);
  });
  connection.onRequest('workspace/applyEdit', ({ edit }) => ((applied = edit), { applied: true }));
  connection.listen();
  const { capabilities } = await connection.sendRequest('initialize', { processId: null, capabilities: {} });
  await connection.sendNotification('initialized', {});

  let count = 0;
  /** @param language A dialect's name, or `basic` to leave the choice to the server. */
  async function open(language: string, marked: string, name = language === 'chip8' ? 'a.asm' : 'a.bas') {
    const uri = `file:///programs/${count++}/${name}`;
    const source = TextDocument.create(uri, language, 0, marked.replace(CURSOR, ''));
    const textDocument = { uri };
    const tell = async (method: string, params) => {
      const published = new Promise((resolve) => waiting.set(`${uri} ${source.version}`, resolve));
      await connection.sendNotification(method, params);
      file.diagnostics = await published;
      expect(logged).toEqual([]);
    };
    const file = {
      uri,
      source,
      diagnostics: [],
      cursor: Math.max(0, marked.indexOf(CURSOR)),
      dialect: () => connection.sendRequest('textDocument/inlayHint', { textDocument }).then(() => dialects.get(uri)),
      textOf: (range) => source.getText(range),
      edited: (edit) => TextDocument.applyEdits(source, edit.changes[uri]),
      ask(question: string, params = {}) {
        const position = source.positionAt(file.cursor);
        const range = { start: position, end: position };
        return connection.sendRequest(`textDocument/${question}`, {
          textDocument,
          position,
          range,
          context: {},
          ...params,
        });
      },
      type(text: string) {
        const position = source.positionAt(file.cursor);
        const contentChanges = [{ range: { start: position, end: position }, text }];
        TextDocument.update(source, contentChanges, source.version + 1);
        file.cursor += text.length;
        return tell('textDocument/didChange', { textDocument: { uri, version: source.version }, contentChanges });
      },
      async execute(command: string, ...rest) {
        await connection.sendRequest('workspace/executeCommand', { command, arguments: [uri, ...rest] });
        return applied;
      },
    };
    await tell('textDocument/didOpen', {
      textDocument: { uri, languageId: language, version: 0, text: source.getText() },
    });
    return file;
  }

  async function stop() {
    await connection.sendRequest('shutdown');
    await connection.sendNotification('exit');
    return exited;
  }
  return { open, stop, capabilities };
}

/** One server for all the tests of a file. */
export function useServer() {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => void Object.assign(server, await startServer()), 60_000);
  afterAll(async () => expect(await server.stop()).toBe(0));
  return server;
}

/** `typein lsp`: a language server on stdin and stdout. What it knows comes from `tools/editor`. */
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Disk } from '#base/disk.ts';
import { catchInputError, caught, InputError } from '#base/errors.ts';
import { dialectNamed, DIALECTS } from '#dialects/index.ts';
import type { Dialect } from '#engine/dialect.ts';
import { kitFor, type Kit, type Mention } from '#tools/editor/document.ts';
import { findingsIn } from '#tools/editor/findings.ts';
import { nameToChangeAt, renameAt } from '#tools/editor/rename.ts';
import { hasNumberedLines, renumberingOf } from '#tools/editor/renumber.ts';
import manifest from '../../../package.json' with { type: 'json' };
import type { DialectOptions } from '../commands/options.ts';
import { FolderDisk } from '../disk/folder-disk.ts';
import * as answers from './answers.ts';
import { OpenFile } from './open-file.ts';

/** Changes that are already on their way are taken before the text is checked. */
const SETTLING_MILLISECONDS = 2;
const RENUMBERING = 'source.renumber';

/** The folder of a saved file, which has the files that it includes. */
function diskAround(uri: string): Disk | undefined {
  return uri.startsWith('file:///') ? catchInputError(() => new FolderDisk(dirname(nameOf(uri)), () => {})) : undefined;
}

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['.'] },
  signatureHelpProvider: { triggerCharacters: [' ', '(', ','] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentSymbolProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix, RENUMBERING] },
  semanticTokensProvider: { legend: answers.LEGEND, full: true },
  inlayHintProvider: true,
  executeCommandProvider: { commands: ['typein.renumber', 'typein.chooseDialect'] },
};

interface AboutFile {
  readonly textDocument: lsp.TextDocumentIdentifier;
}

/** The editor shows a refusal to the user as the reason why it could not do what was asked. */
function refusing<Result>(act: () => Result): Result {
  const result = caught(InputError, act);
  if (result instanceof InputError) throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, result.message);
  return result;
}

const nameOf = (uri: string): string => (uri.startsWith('file:///') ? fileURLToPath(uri) : uri);

function mentionsAt({ document }: OpenFile, offset: number): Mention[] {
  const symbol = document.mentionAt(offset)?.symbol;
  return symbol ? document.mentionsOf(symbol) : [];
}

const locationOf = (file: OpenFile, mention: Mention): lsp.Location => ({
  uri: file.source.uri,
  range: file.rangeOf(mention),
});

function codeActions(file: OpenFile, { range, context: { only } }: lsp.CodeActionParams): lsp.CodeAction[] {
  const title = 'Renumber the lines from 10, in tens';
  const command = { title, command: 'typein.renumber', arguments: [file.source.uri] };
  const renumbering = hasNumberedLines(file.document) ? [{ title, kind: RENUMBERING, command }] : [];
  const actions: lsp.CodeAction[] = [...answers.quickFixes(file, range), ...renumbering];
  return actions.filter(({ kind = '' }) => only?.some((wanted) => kind.startsWith(wanted)) ?? true);
}

class Server {
  private readonly connection = lsp.createConnection(process.stdin, process.stdout);
  private readonly sources = new lsp.TextDocuments(TextDocument);
  private readonly files = new Map<string, OpenFile>();
  private readonly waiting = new Set<OpenFile>();
  private readonly kits = new Map<Dialect, Kit>();
  private canRefresh = false;

  constructor(private readonly options: DialectOptions) {}

  listen(): void {
    const { connection, sources, files } = this;
    connection.onInitialize(async ({ capabilities }) => {
      for (const dialect of DIALECTS) this.kits.set(dialect, await kitFor(dialect));
      this.canRefresh = capabilities.workspace?.semanticTokens?.refreshSupport ?? false;
      return { capabilities: CAPABILITIES, serverInfo: { name: 'typein', version: manifest.version } };
    });
    sources.onDidOpen(({ document }) => files.set(document.uri, this.open(document)));
    sources.onDidChangeContent(({ document }) => this.checkSoon(document.uri));
    sources.onDidSave(({ document: { uri } }) => {
      files.get(uri)?.noteSaved();
      this.checkSoon(uri);
    });
    sources.onDidClose(({ document: { uri } }) => {
      files.delete(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    this.answerQuestions();
    connection.onExecuteCommand((request) => this.execute(request));
    sources.listen(connection);
    connection.listen();
  }

  private answerQuestions(): void {
    const { connection } = this;
    const about =
      <Request extends AboutFile, Result>(answer: (file: OpenFile, request: Request) => Result) =>
      (request: Request): Result | null => {
        const file = this.files.get(request.textDocument.uri);
        return file ? refusing(() => answer(file, request)) : null;
      };
    const at = <Request extends lsp.TextDocumentPositionParams, Result>(
      answer: (file: OpenFile, offset: number, request: Request) => Result,
    ): ((request: Request) => Result | null) =>
      about((file, request: Request) => answer(file, file.source.offsetAt(request.position), request));

    connection.onHover(at(answers.hover));
    connection.onCompletion(at(answers.completion));
    connection.onSignatureHelp(at(answers.signatureHelp));
    connection.onDocumentSymbol(about(answers.documentSymbols));
    connection.onCodeAction(about(codeActions));
    connection.languages.inlayHint.on(about(answers.inlayHints));
    connection.languages.semanticTokens.on((request) => about(answers.semanticTokens)(request) ?? { data: [] });
    connection.onDefinition(
      at((file, offset) => {
        const symbol = file.document.mentionAt(offset)?.symbol;
        return symbol ? locationOf(file, file.document.definitionOf(symbol)) : null;
      }),
    );
    connection.onReferences(
      at((file, offset, { context }: lsp.ReferenceParams) => {
        const mentions = mentionsAt(file, offset);
        const declaration = context.includeDeclaration
          ? undefined
          : mentions.find(({ reference }) => reference.isDefinition);
        return mentions.filter((each) => each !== declaration).map((each) => locationOf(file, each));
      }),
    );
    connection.onDocumentHighlight(
      at((file, offset) =>
        mentionsAt(file, offset).map((mention) => {
          const { Read, Write } = lsp.DocumentHighlightKind;
          return { range: file.rangeOf(mention), kind: mention.reference.isDefinition ? Write : Read };
        }),
      ),
    );
    connection.onPrepareRename(at((file, offset) => file.rangeOf(nameToChangeAt(file.document, offset))));
    connection.onRenameRequest(
      at((file, offset, { newName }: lsp.RenameParams) => file.changesOf(renameAt(file.document, offset, newName))),
    );
  }

  /** An editor may give a dialect's name as the language of a file. */
  private open(source: TextDocument): OpenFile {
    const { dialect = DIALECTS.find(({ name }) => name === source.languageId)?.name, dialectOptions } = this.options;
    const kitOf = (each: Dialect): Kit => this.kits.get(each) as Kit;
    const file = new OpenFile(source, nameOf(source.uri), kitOf, {
      options: dialectOptions,
      disk: diskAround(source.uri),
    });
    // Assembly is known by its name, whichever BASIC was asked for.
    const own = DIALECTS.find(({ recognise }) => recognise.names?.test(source.uri));
    file.choose(own ?? (dialect === undefined ? undefined : dialectNamed(dialect)));
    return file;
  }

  private checkSoon(uri: string): void {
    const file = this.files.get(uri);
    if (!file || this.waiting.has(file)) return;
    this.waiting.add(file);
    setTimeout(() => {
      this.waiting.delete(file);
      if (this.files.get(uri) === file) this.check(file);
    }, SETTLING_MILLISECONDS);
  }

  private check(file: OpenFile): void {
    const { connection } = this;
    const { uri, version } = file.source;
    try {
      const diagnostics = findingsIn(file.document).map((finding) => answers.diagnosticOf(file, finding));
      void connection.sendDiagnostics({ uri, version, diagnostics });
      this.announce(file);
    } catch (problem) {
      // A fault in typein must not cost the user the server.
      connection.console.error(`internal error (${String(problem)}): please report it, with the text of ${uri}`);
    }
  }

  /** Tells the editor of a file's dialect when it changes, for a status bar and for running the file. */
  private announce(file: OpenFile): void {
    const { dialect } = file.document.kit;
    if (dialect === file.announced) return;
    if (file.announced && this.canRefresh) void this.connection.languages.semanticTokens.refresh();
    file.announced = dialect;
    const choices = DIALECTS.map(({ name, title }) => ({ name, title }));
    void this.connection.sendNotification('typein/dialect', {
      uri: file.source.uri,
      name: dialect.name,
      title: dialect.title,
      choices,
    });
  }

  private async execute({ command, arguments: [uri, ...rest] = [] }: lsp.ExecuteCommandParams): Promise<void> {
    const file = this.files.get(String(uri));
    if (!file) throw new lsp.ResponseError(lsp.ErrorCodes.InvalidParams, `${command} takes the URI of an open file`);
    if (command === 'typein.renumber') {
      const edit = refusing(() => file.changesOf(renumberingOf(file.document, ...rest.map(Number))));
      await this.connection.workspace.applyEdit({ label: 'Renumber', edit });
    } else {
      file.choose(rest[0] ? refusing(() => dialectNamed(String(rest[0]))) : undefined);
      this.checkSoon(file.source.uri);
    }
  }
}

/** @throws InputError if there is no such dialect. */
export function serve(options: DialectOptions): void {
  if (options.dialect !== undefined) dialectNamed(options.dialect);
  new Server(options).listen();
}

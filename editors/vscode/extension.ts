/** typein in VS Code. It starts the language server, shows a file's dialect, and runs the file in the terminal. */
import { basename } from 'node:path';
import * as vscode from 'vscode';
import { LanguageClient, TransportKind, type NodeModule } from 'vscode-languageclient/node';

const { commands, window, workspace } = vscode;

const LANGUAGES = ['basic', 'chip8'];

interface DialectName {
  readonly name: string;
  readonly title: string;
}

/** What the server says when it has chosen a file's dialect. */
interface Announcement extends DialectName {
  readonly uri: string;
  readonly choices: readonly DialectName[];
}

const setting = (name: string): string => workspace.getConfiguration('typein').get(name, '');

class Extension {
  private readonly dialects = new Map<string, Announcement>();
  private readonly status = window.createStatusBarItem(vscode.StatusBarAlignment.Right, 100);
  private client: LanguageClient | undefined;
  private running: vscode.TaskExecution | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {
    this.status.command = 'typein.askForDialect';
    this.status.tooltip = 'Choose the dialect';
    const forFile = (command: string, act: (file: vscode.TextDocument) => Promise<unknown>): vscode.Disposable =>
      commands.registerCommand(command, () => {
        const file = window.activeTextEditor?.document;
        if (file && LANGUAGES.includes(file.languageId)) return act(file);
        return window.showInformationMessage('Open a file of BASIC or of CHIP-8 assembly first.');
      });
    context.subscriptions.push(
      this.status,
      forFile('typein.run', (file) => this.run(file, [])),
      forFile('typein.debug', (file) => this.run(file, ['--debug'])),
      forFile('typein.askToRenumber', (file) => this.renumber(file)),
      forFile('typein.askForDialect', (file) => this.chooseDialect(file)),
      window.onDidChangeActiveTextEditor(() => this.showDialect()),
      workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('typein') && this.startServer()),
    );
  }

  async startServer(): Promise<void> {
    await this.stopServer();
    const args = ['lsp', ...(setting('dialect') ? ['--dialect', setting('dialect')] : [])];
    const server: NodeModule = { module: this.launcher, args, transport: TransportKind.stdio };
    this.client = new LanguageClient('typein', server, {
      documentSelector: LANGUAGES.map((language) => ({ language })),
    });
    this.client.onNotification('typein/dialect', (announcement: Announcement) => {
      this.dialects.set(announcement.uri, announcement);
      this.showDialect();
    });
    await this.client.start();
  }

  async stopServer(): Promise<void> {
    if (this.client?.isRunning()) await this.client.stop();
  }

  private get launcher(): string {
    return setting('launcher') || this.context.asAbsolutePath('typein/dist/launcher.cjs');
  }

  private showDialect(): void {
    const dialect = this.dialects.get(String(window.activeTextEditor?.document.uri));
    this.status.text = dialect?.title ?? '';
    this.status[dialect ? 'show' : 'hide']();
  }

  /** A task has no shell, so a file's name is never taken for a command, and its terminal stays to be read. */
  private async run(file: vscode.TextDocument, flags: readonly string[]): Promise<void> {
    if (file.isUntitled) return void window.showInformationMessage('Save the program first.');
    // A task would take that for one of VS Code's variables.
    if (file.fileName.includes('${'))
      return void window.showErrorMessage('A path with ${ in it cannot be run from here.');
    if (file.isDirty && !(await file.save())) return;
    const dialect = this.dialects.get(String(file.uri));
    const args = [this.launcher, 'run', file.fileName, ...(dialect ? ['--dialect', dialect.name] : []), ...flags];
    const execution = new vscode.ProcessExecution('node', args);
    const task = new vscode.Task(
      { type: 'process' },
      vscode.TaskScope.Workspace,
      basename(file.fileName),
      'typein',
      execution,
    );
    task.presentationOptions = { focus: true, clear: true, echo: false };
    this.running?.terminate();
    this.running = await vscode.tasks.executeTask(task);
  }

  private async renumber(file: vscode.TextDocument): Promise<void> {
    const numbering = await window.showInputBox({ prompt: 'The first number, and the step', value: '10, 10' });
    if (numbering)
      await commands.executeCommand('typein.renumber', String(file.uri), ...numbering.trim().split(/[\s,]+/));
  }

  private async chooseDialect(file: vscode.TextDocument): Promise<void> {
    const dialects = this.dialects.get(String(file.uri))?.choices ?? [];
    const choices = [{ name: '', title: 'Work it out from the text' }, ...dialects];
    const choice = await window.showQuickPick(choices.map(({ name, title }) => ({ label: title, description: name })));
    if (choice) await commands.executeCommand('typein.chooseDialect', String(file.uri), choice.description);
  }
}

let extension: Extension | undefined;

export function activate(context: vscode.ExtensionContext): Promise<void> {
  extension = new Extension(context);
  return extension.startServer();
}

export const deactivate = (): Promise<void> | undefined => extension?.stopServer();

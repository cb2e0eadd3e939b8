/** The browser tab that shows a run, if there is one just now. It is sent only what has changed. */
import { once } from 'node:events';
import type { WebSocket } from 'ws';
import type { Picture } from '#base/machine.ts';
import { DOTS, HEADER_BYTES, SAMPLES, type FromPage, type ToPage } from '../web/display/protocol.ts';
import { readMessage } from './messages.ts';
import type { PageServer } from './server.ts';

/** `gone` also comes when another tab takes this one's place. */
export type TabEvent = FromPage | { readonly kind: 'gone' };

const NORMAL_CLOSURE = 1000;
/** How long a tab has to take the last picture. */
const PARTING_MILLISECONDS = 2000;
/** A tab that has yet to take this much is sent no more dots or sound until it has. */
const MOST_UNSENT_BYTES = 2 ** 20;

export class Tab {
  private socket: WebSocket | undefined;
  private readonly events: TabEvent[] = [];
  /** The last message of each kind that this socket was sent. */
  private readonly sent = new Map<ToPage['kind'], string>();
  private dots: Buffer | undefined;

  constructor(private readonly server: PageServer) {
    server.sockets.on('connection', (socket) => this.adopt(socket));
  }

  get address(): string {
    return this.server.address;
  }

  get isOpen(): boolean {
    return this.socket !== undefined;
  }

  get isBehind(): boolean {
    return (this.socket?.bufferedAmount ?? 0) > MOST_UNSENT_BYTES;
  }

  /** The next event that has already happened. */
  take(): TabEvent | undefined {
    return this.events.shift();
  }

  /** Gives false if the tab has this already. */
  update(message: ToPage): boolean {
    const json = JSON.stringify(message);
    if (this.sent.get(message.kind) === json) return false;
    this.sent.set(message.kind, json);
    this.socket?.send(json);
    return true;
  }

  mention(text: string): void {
    this.sent.delete('notice');
    this.update({ kind: 'notice', text });
  }

  show({ width, height, palette, aspect, pixels }: Picture): void {
    const isNewShape = this.update({ kind: 'shape', width, height, palette, aspect });
    if (!isNewShape && this.dots?.equals(pixels)) return;
    this.dots = this.sendBinary(DOTS, pixels).subarray(HEADER_BYTES);
  }

  play({ buffer, byteOffset, byteLength }: Float32Array): void {
    if (byteLength > 0 && !this.isBehind) this.sendBinary(SAMPLES, new Uint8Array(buffer, byteOffset, byteLength));
  }

  /** @param farewell A short sentence, which the tab shows under its last picture. */
  async close(farewell: string): Promise<void> {
    const { socket } = this;
    socket?.close(NORMAL_CLOSURE, farewell);
    if (socket) await once(socket, 'close', { signal: AbortSignal.timeout(PARTING_MILLISECONDS) }).catch(() => {});
    this.server.close();
  }

  private sendBinary(kind: number, bytes: Uint8Array): Buffer {
    const message = Buffer.concat([Buffer.alloc(HEADER_BYTES, kind), bytes]);
    this.socket?.send(message);
    return message;
  }

  /** The newest tab has the run, which is how a reload gets it back. */
  private adopt(socket: WebSocket): void {
    this.socket?.close(NORMAL_CLOSURE, 'The run has moved to another tab. Reload this one to have it back.');
    this.use(socket);
    socket.on('message', (data: Buffer, isBinary) => {
      const message = socket === this.socket && !isBinary ? readMessage(data.toString()) : undefined;
      if (message) this.events.push(message);
    });
    socket.on('close', () => socket === this.socket && this.use(undefined));
    // The library closes a socket that breaks the protocol or the size limit.
    socket.on('error', () => {});
  }

  private use(socket: WebSocket | undefined): void {
    if (this.socket) this.events.push({ kind: 'gone' });
    this.socket = socket;
    this.sent.clear();
  }
}

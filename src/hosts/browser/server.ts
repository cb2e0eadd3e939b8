/**
 * Serves one page, and that page's WebSocket, to this computer alone. Whoever has the socket can type at BASIC, and so
 * reach the user's folder. So both need the secret in the address, and neither answers to another site's name or script.
 */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { LARGEST_MESSAGE_BYTES } from '../web/display/protocol.ts';

const LOOPBACK = '127.0.0.1';
const SECRET_BYTES = 16;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export class PageServer {
  onSocket: (socket: WebSocket) => void = (socket) => socket.terminate();
  private readonly path = `/${randomBytes(SECRET_BYTES).toString('hex')}`;
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  private host = '';
  private page = '';

  /** @param pageFor Gives the page, which may connect only to the origin that it is told. */
  static async listen(pageFor: (socketOrigin: string) => string): Promise<PageServer> {
    const own = new PageServer();
    await once(own.server.listen(0, LOOPBACK), 'listening');
    own.host = `${LOOPBACK}:${(own.server.address() as AddressInfo).port}`;
    own.page = pageFor(`ws://${own.host}`);
    return own;
  }

  private constructor() {
    this.server.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      // A browser always says which page is opening a socket.
      if (this.admits(request) && request.headers.origin !== undefined)
        this.sockets.handleUpgrade(request, stream, head, (socket) => this.onSocket(socket));
      else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
    });
  }

  get address(): string {
    return `http://${this.host}${this.path}`;
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.close().closeAllConnections();
  }

  /** The check of Host stops a site that has pointed its own name at this computer. */
  private admits({ method, url = '', headers: { host, origin } }: IncomingMessage): boolean {
    const [given, secret] = [Buffer.from(url), Buffer.from(this.path)];
    const hasSecret = given.length === secret.length && timingSafeEqual(given, secret);
    const isOwnPage = host === this.host && (origin === undefined || origin === `http://${this.host}`);
    return method === 'GET' && hasSecret && isOwnPage;
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const [status, type, body] = this.admits(request)
      ? [200, 'text/html', this.page]
      : [403, 'text/plain', 'Open the whole address that typein printed.\n'];
    response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
  }
}

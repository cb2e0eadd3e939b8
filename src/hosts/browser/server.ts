/**
 * Serves one page, and that page's WebSocket, to this computer alone. Whoever has the socket can type at BASIC, and so
 * reach the user's folder. So both need the secret in the address, and neither answers to another site's name or script.
 */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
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

export interface PageServer {
  readonly address: string;
  /** It emits `connection` for each socket that is let in. */
  readonly sockets: WebSocketServer;
  close(): void;
}

/** The check of Host stops a site that has pointed its own name at this computer. */
function admits(own: URL, { method, url = '', headers: { host, origin } }: IncomingMessage): boolean {
  const [given, secret] = [Buffer.from(url), Buffer.from(own.pathname)];
  const hasSecret = given.length === secret.length && timingSafeEqual(given, secret);
  const isOwnPage = host === own.host && (origin === undefined || origin === own.origin);
  return method === 'GET' && hasSecret && isOwnPage;
}

/** @param pageFor Gives the page, which may connect only to the origin that it is told. */
export async function servePage(pageFor: (socketOrigin: string) => string): Promise<PageServer> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const own = new URL(`http://${LOOPBACK}:${port}/${randomBytes(SECRET_BYTES).toString('hex')}`);
  const page = pageFor(`ws://${own.host}`);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });

  server.on('request', (request, response) => {
    const [status, type, body] = admits(own, request)
      ? [200, 'text/html', page]
      : [403, 'text/plain', 'Open the whole address that typein printed.\n'];
    response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    // A browser always says which page is opening a socket.
    if (admits(own, request) && request.headers.origin !== undefined)
      sockets.handleUpgrade(request, stream, head, (socket) => sockets.emit('connection', socket));
    else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
  });
  const close = (): void => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  };
  return { address: own.href, sockets, close };
}

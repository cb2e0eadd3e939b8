/** The script of the page that `--display browser` serves. The socket has the page's own address, secret and all. */
import { Display } from './display.ts';
import { DOTS, HEADER_BYTES, LARGEST_MESSAGE_BYTES, type FromPage, type ToPage } from './protocol.ts';

const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
/** It is built once the first status has said how the controls stand. */
let display: Display | undefined;

function send(message: FromPage): void {
  const text = JSON.stringify(message);
  if (new Blob([text]).size > LARGEST_MESSAGE_BYTES) display?.mention('That is too long to paste: the limit is 1 MB.');
  else if (socket.readyState === WebSocket.OPEN) socket.send(text);
}

socket.binaryType = 'arraybuffer';
socket.addEventListener('message', ({ data }: MessageEvent<string | ArrayBuffer>) => {
  if (typeof data === 'string') {
    const message = JSON.parse(data) as ToPage;
    if (message.kind === 'status') display ??= new Display(send, message);
    display?.receive(message);
  } else if (new Uint8Array(data)[0] === DOTS) display?.showDots(new Uint8Array(data, HEADER_BYTES));
  else display?.play(new Float32Array(data, HEADER_BYTES));
});
socket.addEventListener('close', ({ reason }) => {
  const words = reason || 'typein has stopped.';
  if (display) display.end(words);
  else document.body.appendChild(document.createElement('p')).textContent = words;
});

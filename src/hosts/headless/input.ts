import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { decoderFor } from '#engine/listing/text.ts';
import type { Session } from '#session/session.ts';

async function* textOf(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of stream) {
    const text = (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
    if (text !== '') yield text;
  }
  // A character that was cut short still counts as one.
  const rest = decoder?.decode();
  if (rest) yield rest;
}

/** Feeds a session from standard input, taking only as much as the program asks for. */
export class Input {
  hasEnded = false;
  private readonly chunks: AsyncIterator<string, void>;
  private arrival: Promise<void> | undefined;
  private lastCharacter = '\n';

  constructor(
    stream: Readable,
    private readonly session: Session,
  ) {
    this.chunks = textOf(stream);
  }

  /** Waits for more text, or for the end. */
  more(): Promise<void> {
    this.arrival ??= this.chunks.next().then(
      ({ value }) => this.deliver(value ?? undefined),
      () => this.deliver(undefined),
    );
    return this.arrival;
  }

  /** For a program that only polls: gives the writer one short chance each time that it falls silent. */
  async moreWithin(milliseconds: number): Promise<void> {
    if (!this.arrival) await Promise.race([this.more(), setTimeout(milliseconds, undefined, { ref: false })]);
  }

  private deliver(text: string | undefined): void {
    this.arrival = undefined;
    if (text !== undefined) {
      this.session.type(this.lastCharacter === '\r' ? text.replace(/^\n/, '') : text);
      this.lastCharacter = text.slice(-1);
      return;
    }
    // A last line with no line end still counts, as it does for any Unix tool.
    if (!'\r\n'.includes(this.lastCharacter)) this.session.type('\n');
    this.hasEnded = true;
    this.session.endInput();
  }
}

/** The part of gifenc that typein uses. It comes without types. */
declare module 'gifenc' {
  interface FrameOptions {
    palette: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    readonly stream: { reset(): void };
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    reset(): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}

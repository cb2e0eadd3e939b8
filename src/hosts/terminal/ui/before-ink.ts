/** What Ink looks at as it loads. This must be imported first. */
// The terminal's own colours are worked out before the environment changes, and `render` fits Ink's to them.
import '../colours.ts';

// Ink would have no colours when CI is set. Level 2 is 256 of them.
process.env.FORCE_COLOR = '2';
// Node would print a warning about the two together.
delete process.env.NO_COLOR;
// Given `fetch`, its layout engine loads Node's HTTP client to read a data URL: an eighth of typein's start-up.
Reflect.deleteProperty(globalThis, 'fetch');

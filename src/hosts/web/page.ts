/** The HTML file itself. Its script builds all that is seen. */
import { strToU8, zlibSync } from 'fflate';
import { CONTENTS_ID, NOTICES_ID, toBase64, type PlayerContents, type PlaygroundContents } from './contents.ts';

export interface Page {
  readonly title: string;
  readonly style: string;
  readonly script: string;
  readonly notices: string;
  readonly contents?: PlayerContents | PlaygroundContents;
  /** The one place that a page of `--display browser` may connect to. */
  readonly socketOrigin?: string;
}

/** The browser itself refuses any request. BASIC is compiled to JavaScript, hence `unsafe-eval`. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#14161c"/>' +
    '<path d="M3 4l4 4-4 4M8 12h5" fill="none" stroke="#ffd23f" stroke-width="2"/></svg>',
);

const asText = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const TOO_OLD =
  'This browser is too old for this page, which needs Chrome or Edge 110, Firefox 115, Safari 16.4 or a later one.';

/** The script is stored deflated, at under half of its size. This starts it, and is ES5 so that any browser gets as far. */
const loaderOf = (script: Uint8Array): string => `
(function () {
  if (!(window.DecompressionStream && [].with && CSS.supports('width: 1cqw') && CSS.supports('selector(:modal)'))) {
    document.body.appendChild(document.createElement('p')).textContent = '${TOO_OLD}';
    return;
  }
  var bytes = Uint8Array.from(atob('${toBase64(script)}'), function (byte) { return byte.charCodeAt(0); });
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text().then(function (text) {
    document.body.append(Object.assign(document.createElement('script'), { type: 'module', textContent: text }));
  });
})();
`;

export function writePage({ title, style, script, notices, contents, socketOrigin }: Page): string {
  const policy = socketOrigin ? `${POLICY}; connect-src ${socketOrigin}` : POLICY;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${asText(title)}</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
<pre id="${NOTICES_ID}" hidden>${asText(notices)}</pre>
<script type="application/json" id="${CONTENTS_ID}">${JSON.stringify(contents ?? {}).replaceAll('<', '\\u003c')}</script>
<script>${loaderOf(zlibSync(strToU8(script), { level: 9 }))}</script>
</body>
</html>
`;
}
